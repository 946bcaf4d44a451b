import type { Draft } from "../../changes/draft";
import { inlineText, linkTo } from "../../markdown/escape";
import { SparksError } from "../../vault/errors";
import { joinPath, shownNameOf } from "../../vault/paths";
import { checkNewName } from "../pages/guards";
import type { Wiki } from "../wiki";
import { briefOf } from "./brief";
import { briefNote } from "./brief-note";

const FOLDER = "Briefs";

/** Writes the brief to a new note of the person's own, outside the wiki's folders if it can. */
export async function saveBrief(wiki: Wiki, client: string, days: number): Promise<string> {
	const brief = await briefOf(wiki, { days, limit: Infinity, budget: Infinity });
	const folder = wiki.manifest.files.spellingOf(FOLDER) ?? FOLDER;
	const stem = joinPath(folder, `Brief ${brief.window.now.slice(0, 10)}`);
	const role = wiki.layout.roleByFolder(`${stem}.md`);

	if (role !== "other" && role !== "page") {
		throw new SparksError(
			"forbidden",
			`Briefs are saved in ${folder}/, which in this vault holds sources or memory. Nothing was saved.`,
		);
	}

	// Where the whole vault is the wiki the note is a page, and its links would hide orphans.
	const text = briefNote(brief, (path) =>
		role === "page" ? inlineText(shownNameOf(path)) : linkTo(path, { label: shownNameOf(path) }),
	);

	const { result } = await wiki.writer.apply({
		client,
		action: "save brief",
		guards: [({ path }) => checkNewName(wiki, path)],

		async plan(draft) {
			const path = await freePath(wiki, draft, stem);

			await draft.writeText(path, text);

			return path;
		},
	});

	return result;
}

/** The disk is asked as well as the manifest, which may lag behind a sync. */
async function freePath({ manifest }: Wiki, draft: Draft, stem: string): Promise<string> {
	for (let nth = 1; ; nth++) {
		const path = nth === 1 ? `${stem}.md` : `${stem} ${nth}.md`;

		if (manifest.files.spellingOf(path) === undefined && !(await draft.read(path))) return path;
	}
}
