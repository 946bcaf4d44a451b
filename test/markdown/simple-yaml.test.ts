import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseForEditing, propertiesOf } from "../../src/markdown/frontmatter";
import { readSimpleYaml } from "../../src/markdown/simple-yaml";
import { propertyRuns } from "../support/property-runs";

const USUAL = ["word", "Two words", "é", "税", "2026-01-05", "raw/a.md", "http://a.b/c#d"];
const ODD = [
	...["true", "Null", "yes", "1", "1e3", ".inf", "~", "---", "...", "- ", ": ", " #", ", "],
	...` \t\r\u00a0\u0085\ufeff:#,-?[]{}"'\\&*!|>%@\`=<`,
];

const piece = fc.oneof(
	{ weight: 4, arbitrary: fc.constantFrom(...USUAL) },
	{ weight: 1, arbitrary: fc.constantFrom(...ODD) },
);

const words = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
const scalar = fc
	.tuple(fc.constantFrom("", "", '"', "'"), words)
	.map(([mark, text]) => mark + text + mark);

const item = fc
	.tuple(fc.constantFrom("\n  - ", "\n  - ", "\n  - ", "\n- ", "\n\n  -  ", "\n  "), scalar)
	.map((parts) => parts.join(""));

const value = fc.oneof(
	scalar.map((text) => ` ${text}`),
	fc.array(scalar, { maxLength: 3 }).map((items) => ` [${items.join(", ")}]`),
	fc.array(item, { maxLength: 3 }).map((items) => items.join("")),
	fc.tuple(scalar, item).map(([text, more]) => ` ${text}${more}`),
);

const key = fc.constantFrom("title", "tags", "a-b_1", "Type", "type", "True", "null", "toString");

describe("the short way through YAML", () => {
	it("reads texts, blanks and both kinds of list", () => {
		const yaml = `title: C# and 税\ncreated: 2026-01-05\nup:\n\ntags: [a, 'b c']\nsources:\n  - "[[A]]"\n  - raw/b.md\n`;

		expect(readSimpleYaml(yaml)).toEqual({
			title: "C# and 税",
			created: "2026-01-05",
			up: null,
			tags: ["a", "b c"],
			sources: ["[[A]]", "raw/b.md"],
		});
	});

	it("agrees with the library wherever it answers", () => {
		const entries = fc.array(fc.tuple(key, value), { minLength: 1, maxLength: 2 });

		fc.assert(
			fc.property(entries, (all) => {
				const yaml = all.map(([name, text]) => `${name}:${text}\n`).join("");
				const simple = readSimpleYaml(yaml);

				if (simple) expect(simple).toEqual(propertiesOf(parseForEditing(yaml)));
			}),
			propertyRuns(3_000),
		);
	});
});
