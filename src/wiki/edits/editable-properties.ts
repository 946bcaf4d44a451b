import { UneditableProperties } from "../../markdown/edits/property-block";
import { splitFrontmatter } from "../../markdown/frontmatter";
import { SparksError } from "../../vault/errors";
import { isNote } from "../../vault/paths";
import { whyPropertiesAreUnread } from "../../vault/unread-properties";
import type { Wiki } from "../wiki";

/** Runs work on a note's properties, and says what to do if they cannot be read or edited. */
export async function editingProperties<Result>(
	wiki: Wiki,
	path: string,
	text: string,
	work: () => Result | Promise<Result>,
): Promise<Result> {
	checkTakesProperties(wiki, path, text);

	try {
		return await work();
	} catch (error) {
		if (!(error instanceof UneditableProperties)) throw error;

		throw uneditable(path, error.message);
	}
}

/** A new block above one that Obsidian cannot see would hide the fault for good. */
function checkTakesProperties({ profile }: Wiki, path: string, text: string): void {
	if (!isNote(path)) {
		throw new SparksError("invalid_input", `${path} is not a note, so it has no properties.`);
	}

	const keys = ["type", "tags", ...profile.title_keys, ...profile.source_keys];
	const fault = splitFrontmatter(text) ? undefined : whyPropertiesAreUnread(text, keys);

	if (fault) throw uneditable(path, `Obsidian does not see the properties: ${fault}`);
}

function uneditable(path: string, reason: string): SparksError {
	return new SparksError(
		"invalid_input",
		`${reason}. Nothing was changed. Edit that part of ${path} with old_text and new_text.`,
	);
}
