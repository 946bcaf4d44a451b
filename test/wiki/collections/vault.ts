import { appendToArchive } from "../../../src/markdown/captures/archive";
import { newWiki, page } from "../../support/test-vault";

export const DAY = "raw/inbox/2026-12-01.md";
export const DAY_MS = 86_400_000;

export const pathOf = (title: string) => `wiki/collections/${title}.md`;

/** The link to the entry of that number in `DAY`. */
export const entry = (number: number) => `[[raw/inbox/2026-12-01#c-0000000${number}|2026-12-01]]`;

export function archiveOf(...texts: string[]) {
	const entries = texts.map((raw, index) => ({ id: `c-0000000${index + 1}`, raw }));

	return appendToArchive(undefined, "2026-12-01", entries);
}

export function project(title: string, maturity = "working") {
	return page(title, "", { type: "entity", tags: "[project]", maturity });
}

/** A new wiki with these files, after one regeneration. */
export async function regenerated(files: Record<string, string | Uint8Array>) {
	const vault = await newWiki(files);
	const note = (title: string) => vault.disk.text(pathOf(title))!;

	/** The names of the collections that it wrote. */
	const regenerate = async (): Promise<string[]> =>
		(await vault.call("collections")).collections
			.filter(({ skipped, error }) => !skipped && !error)
			.map(({ name }) => name);

	await regenerate();

	return {
		...vault,
		note,
		regenerate,

		/** From the count line to the last item. */
		list: (title: string) =>
			note(title).split(`# ${title}\n\n`)[1].split("\n\n<!-- sparks:seal")[0],

		/** As a person would, in the editor. */
		edit(title: string, old: string, text: string) {
			if (!note(title).includes(old)) throw new Error(`${title} does not hold ${old}`);

			vault.disk.write(
				pathOf(title),
				note(title).replace(old, () => text),
			);
		},
	};
}
