import { diffLines } from "diff";
import { commonEnds } from "./common-ends";
import { oneLine } from "./text";

const CONTEXT = 30;
const LONGEST = 160;

/** Texts that differ in more lines are described by where they first part. It bounds the work. */
const MOST_LINES = 500;

/** The first thing that changed, in a few of the text's own words, such as `"5%" is now "8%"`. */
export function describeChange(before: string, after: string): string {
	const [first = { was: before, is: after }, ...others] = hunksOf(before, after);
	const { was, is } = narrowed(oneLine(first.was), oneLine(first.is));
	const more = others.length > 0 ? `, and ${others.length} more` : "";

	if (was === is) return `white space differs${more}`;
	if (was === "") return `"${is}" was added${more}`;

	return is === "" ? `"${was}" was removed${more}` : `"${was}" is now "${is}"${more}`;
}

function hunksOf(before: string, after: string): { was: string; is: string }[] {
	const options = { ignoreWhitespace: true, maxEditLength: MOST_LINES };
	const hunks = [{ was: "", is: "" }];

	for (const { added, removed, value } of diffLines(`${before}\n`, `${after}\n`, options) ?? []) {
		const hunk = hunks.at(-1);

		if (hunk && (added || removed)) hunk[added ? "is" : "was"] += value;
		else hunks.push({ was: "", is: "" });
	}

	return hunks.filter(({ was, is }) => (was + is).trim() !== "");
}

/** Leaves out what both have at either end, but for a little context. */
function narrowed(was: string, is: string): { was: string; is: string } {
	const { head, tail } = commonEnds(was, is);

	const excerpt = (text: string): string => {
		const start = Math.max(0, head - CONTEXT);
		const end = Math.min(text.length - Math.max(0, tail - CONTEXT), start + LONGEST);
		const middle = text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");

		return (start > 0 ? "…" : "") + middle + (end < text.length ? "…" : "");
	};

	return { was: excerpt(was), is: excerpt(is) };
}
