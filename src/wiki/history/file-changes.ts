import type { KeptEdit, Version } from "../../changes/history/kept-edit";
import type { Step } from "../../changes/history/timeline";
import { takeBack } from "../../changes/take-back";
import { decodeText } from "../../markdown/text";
import type { Wiki } from "../wiki";
import { isOutside } from "./authors";
import type { ListedChange } from "./change-list";
import { textsOf } from "./texts";
import type { FileChange } from "./results";

type Texts = Pick<FileChange, "before" | "after" | "excerpt" | "unshown">;

/** What a change did to each of these files, all its writes taken together. */
export async function fileChangesOf(
	wiki: Wiki,
	change: ListedChange,
	paths: readonly string[],
): Promise<FileChange[]> {
	const byPath = new Map(paths.map((path) => [path, [] as Step[]]));

	for (const step of change.steps) byPath.get(step.path)?.push(step);

	const kept = await textsOf(wiki, [...byPath.values()].flat());
	const files: FileChange[] = [];

	for (const [path, steps] of byPath) {
		files.push({
			path,
			kind: kindOf(steps),
			...(await netTexts(steps.flatMap((step) => kept.get(step) ?? []))),
			outside: steps.some(({ record }) => isOutside(record)),
			undone: steps.every((step) => change.undone.has(step)),
		});
	}

	return files;
}

function kindOf(steps: readonly Step[]): FileChange["kind"] {
	if (steps.at(-1)?.after === undefined) return "deleted";

	return steps[0]?.before === undefined ? "created" : "changed";
}

/** Taking the edits back from the last text leaves what the person typed between them on both sides. */
async function netTexts(edits: readonly KeptEdit[]): Promise<Texts> {
	const after = edits.at(-1)?.after;

	if (edits.some(({ omitted }) => omitted)) return excerpts(edits);
	if (after && !after.bytes) return shown([edits[0]?.before], [after]);

	try {
		let bytes = after?.bytes;

		for (const edit of [...edits].reverse()) ({ bytes } = await takeBack(edit, bytes));

		return shown([bytes && { hash: "", bytes }], [after]);
	} catch {
		return edits.length > 1 ? excerpts(edits) : shown([edits[0]?.before], [after]);
	}
}

function excerpts(edits: readonly KeptEdit[]): Texts {
	const [befores, afters] = [edits.map(({ before }) => before), edits.map(({ after }) => after)];

	return { ...shown(befores, afters), excerpt: true };
}

function shown(
	befores: readonly (Version | undefined)[],
	afters: readonly (Version | undefined)[],
): Texts {
	const versions = [...befores, ...afters].filter((version) => version !== undefined);
	const textOf = (version: Version | undefined): string =>
		version?.bytes ? decodeText(version.bytes).text : "";

	if (versions.some(({ bytes }) => !bytes)) return { before: "", after: "", unshown: "not kept" };

	if (versions.some(({ bytes }) => bytes && decodeText(bytes).encoding === "binary")) {
		return { before: "", after: "", unshown: "binary" };
	}

	return { before: befores.map(textOf).join("\n"), after: afters.map(textOf).join("\n") };
}
