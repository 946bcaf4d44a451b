import { didYouMean } from "../../vault/did-you-mean";
import { messageOf, SparksError } from "../../vault/errors";
import { DEFAULT_PROFILE, type Profile } from "../../vault/profile";
import { checkOwnNotes, readValue } from "../../vault/profile-properties";
import { clip } from "../../vault/wording";
import { checkFolders } from "../chosen-folders";
import type { Wiki } from "../wiki";
import { FINDING_KEYS, FINDING_LABELS, type FindingKey } from "./results";

/** By the profile's key. A value is written as in `Sparks.md`, and a blank one is the empty list. */
export type Corrections = Readonly<Record<string, string | readonly string[]>>;

export function readCorrections(wiki: Wiki, corrections: Corrections): Partial<Profile> {
	const entries = Object.entries(corrections).map(([name, value]): [FindingKey, unknown] => {
		const key = keyNamed(name);

		try {
			return [key, read(wiki, key, value)];
		} catch (error) {
			throw new SparksError("invalid_input", `${FINDING_LABELS[key]}: ${messageOf(error)}`, {
				key,
			});
		}
	});

	return Object.fromEntries(entries);
}

/** The fault is in a correction, and not in `Sparks.md` as it is now. */
export function checkNotesApart(profile: Profile): void {
	try {
		checkOwnNotes(profile);
	} catch {
		throw new SparksError(
			"invalid_input",
			"The inbox, the index, the log, the ledger and the profile must each be a note of its own.",
		);
	}
}

function keyNamed(name: string): FindingKey {
	const key = FINDING_KEYS.find((each) => each === name.toLowerCase());

	if (key) return key;

	throw new SparksError(
		"invalid_input",
		`"${clip(name)}" is not something to correct. ${didYouMean(name, FINDING_KEYS)}Choose from: ${FINDING_KEYS.join(", ")}.`,
	);
}

function read(wiki: Wiki, key: FindingKey, value: Corrections[string]): unknown {
	const isFolders = key === "page_folders" || key === "source_folders";
	const mayBeEmpty = Array.isArray(DEFAULT_PROFILE[key]) && !isFolders;

	if (!mayBeEmpty && !/[^\s,]/.test([value].flat().join())) throw new Error("Give it a value.");
	if (!isFolders) return readValue(key, value);

	return checkFolders(
		wiki,
		readValue(key, value).map((folder) => folder || "."),
	);
}
