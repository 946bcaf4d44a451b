import fc from "fast-check";
import { expect, test } from "vitest";
import { SparksError, toFailure } from "../../src/vault/errors";
import { FILES, workADay } from "../saved-forms/day";
import { propertyRuns } from "../support/property-runs";
import { openVault } from "../support/test-vault";
import { texts } from "./pieces";

/** A profile that is spoilt only has every call refused. */
const NOTES = Object.keys(FILES).filter((path) => path !== "Sparks.md");

const spoilt = (text: string) =>
	fc
		.tuple(fc.nat(text.length), texts)
		.map(([at, junk]) => text.slice(0, at) + junk + text.slice(at));

test("whatever is typed into its notes, a day's calls succeed or give a reason", () =>
	fc.assert(
		fc.asyncProperty(
			fc.record(Object.fromEntries(NOTES.map((path) => [path, spoilt(FILES[path])]))),
			async (notes) => {
				const { call, engine } = openVault({ ...FILES, ...notes });

				await workADay((tool, input) =>
					call(tool, input).catch((error) => {
						expect(error, tool).toBeInstanceOf(SparksError);
						expect(toFailure(error).code, error.message).not.toBe("internal");

						return {};
					}),
				);

				await engine.close();
			},
		),
		{ ...propertyRuns(5), endOnFailure: true },
	));
