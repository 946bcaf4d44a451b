import { isGenerated } from "../../markdown/generated";
import { clip, count } from "../../vault/wording";
import type { Revision } from "./revise";
import { originOf, type Resolver } from "./typing/origins";
import { itemsAmong, rowsOf } from "./typing/rows";
import { sealIn } from "./typing/seal";

const NAMED_FILES = 5;

/** The files whose items would come, go or change. Failing that, what is amiss with the note. */
export function reasonsFor(path: string, { before, after }: Revision, resolve: Resolver): string[] {
	if (isGenerated(before) && !sealIn(before))
		return [`${path} is in the form that yogirk/sparks writes`];

	const [was, is] = [itemLines(before), itemLines(after)];
	const lines = [...missingFrom(was, is), ...missingFrom(is, was)];
	const files = [...new Set(lines.flatMap((line) => originOf(line, resolve) ?? []))].sort();
	const more = files.length - NAMED_FILES;

	if (files.length === 0) return [`${path} was edited by hand`];

	return [
		...files.slice(0, NAMED_FILES).map((file) => clip(file)),
		...(more > 0 ? [`and ${count(more, "more file")}`] : []),
	];
}

/** The line that holds each item's link, by all that the item says and the group that it is in. */
function itemLines(text: string): Map<string, string> {
	return new Map(
		itemsAmong(rowsOf(text)).map(({ rows }) => {
			const texts = rows.map((row) => row.text);
			const group = rows[0]?.section.replace(/ \(\d+\)$/, "");

			return [[group, ...texts].join("\n"), texts.at(-1) ?? ""];
		}),
	);
}

function missingFrom(
	these: ReadonlyMap<string, string>,
	all: ReadonlyMap<string, string>,
): string[] {
	return [...all].filter(([item]) => !these.has(item)).map(([, line]) => line);
}
