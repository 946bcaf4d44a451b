import { bodyOf } from "../../markdown/frontmatter";
import { collectionBlock, isGenerated } from "../../markdown/generated";
import { rowsOf, type Row } from "../collections/typing/rows";
import { sealedAmong, sealFor, sealIn } from "../collections/typing/seal";

/**
 * A collection's seal tells its generated lines from the person's. This renews it after links have
 * been retargeted, which adds and removes no line. A seal that was broken stays so.
 */
export async function resealed(before: string, after: string): Promise<string> {
	const oldPart = sealedPartOf(before);
	const seal = sealIn(oldPart);
	if (seal === undefined || after === before) return after;

	const oldRows = rowsOf(oldPart);
	const generated = new Set<Row | undefined>(await sealedAmong(new Set(oldRows), oldRows, seal));
	if (generated.size === 0) return after;

	const rows = rowsOf(sealedPartOf(after));
	const typed = new Set(rows.filter((_, index) => !generated.has(oldRows[index])));

	return after.replace(seal, await sealFor(rows, typed));
}

function sealedPartOf(text: string): string {
	return isGenerated(text) ? bodyOf(text) : (collectionBlock(text)?.content ?? "");
}
