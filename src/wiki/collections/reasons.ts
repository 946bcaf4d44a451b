import { isGenerated } from "../../markdown/generated";
import { scanInline } from "../../markdown/inline-scanner";
import { splitLink } from "../../vault/link-resolver";
import { isNote } from "../../vault/paths";
import { clip, count } from "../../vault/wording";
import type { Revision } from "./revise";
import { itemsAmong, rowsOf } from "./typing/rows";
import { sealIn } from "./typing/seal";
import type { Resolver } from "./typing/twins";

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

function originOf(line: string, resolve: Resolver): string | undefined {
	const link = scanInline(line).findLast(({ kind }) => kind === "link");
	if (!link) return undefined;

	const { path } = splitLink(link.value);

	return resolve(path) ?? (isNote(path) ? path : `${path}.md`);
}
