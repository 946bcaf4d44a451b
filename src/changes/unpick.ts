import { decodeText, encodeLike } from "../markdown/text";
import { mergeTexts } from "./merge";
import { hasLanded, lacksCutLines, resemblesAfter, type Inspected } from "./progress";
import { isStatePath } from "./state-folder";

/**
 * For each file that someone has edited on top of our edit: what it would hold with theirs alone,
 * or undefined where the two cannot be told apart.
 */
export type Unpicked = ReadonlyMap<string, Uint8Array | undefined>;

export function unpick(edits: readonly Inspected[]): Unpicked {
	return new Map(
		edits
			.filter(({ fate }, index) => fate === "edited" && hasLanded(edits, index))
			.map((edit) => [edit.path, withoutOurs(edit)]),
	);
}

function withoutOurs(edit: Inspected): Uint8Array | undefined {
	// An editor may have saved over our edit, from the old text. Merging would double what we cut.
	if (!resemblesAfter(edit)) return undefined;

	const [before, after, current] = [edit.before, edit.after, edit.current].map((bytes) => {
		const decoded = bytes && decodeText(bytes);

		return decoded?.encoding === "utf-8" ? decoded : undefined;
	});

	if (!before || !after || !current || isStatePath(edit.path)) return undefined;

	const text = mergeTexts(after.text, current.text, before.text);
	const bytes = text === undefined ? undefined : encodeLike(edit.current, text);

	return bytes && !lacksCutLines({ ...edit, current: bytes }) ? bytes : undefined;
}
