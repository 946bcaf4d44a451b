import { expect } from "vitest";
import { newWiki, page } from "../../support/test-vault";

export const INDEX = "wiki/index.md";

/** A page that gives one source. */
export const typed = (type: string, title: string, properties = {}) =>
	page(title, `About ${title}.`, { type, ...properties });

export const ADA = { "wiki/entities/Ada.md": typed("entity", "Ada") };
export const BOB = { "wiki/entities/Bob.md": typed("entity", "Bob") };
export const ZOE = { "wiki/entities/Zoe.md": typed("entity", "Zoe") };
export const LOOP = { "wiki/concepts/Loop.md": typed("concept", "Loop") };

export async function withIndex(index: string | undefined, files: Record<string, string>) {
	const vault = await newWiki(index === undefined ? files : { ...files, [INDEX]: index });

	await vault.call("scan");

	return {
		...vault,

		/** Updates the index, checks that a second run writes nothing, and gives the main one's text. */
		async update() {
			await vault.call("index");

			const notes = vault.disk.notes();

			expect(await vault.call("index")).toMatchObject({ changed: false, added: 0, moved: 0 });
			expect(vault.disk.notes()).toEqual(notes);

			return notes[INDEX];
		},
	};
}
