import type { Draft } from "../../changes/draft";
import { findTasks } from "../../markdown/captures/hints";
import { passageOf, withPassage } from "../../markdown/captures/passage";
import {
	PropertyBlock,
	tryEditing,
	UneditableProperties,
} from "../../markdown/edits/property-block";
import { splitFrontmatter } from "../../markdown/frontmatter";
import { isLocked } from "../../markdown/kept-text";
import { withLineEndings } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { fold } from "../../vault/paths";
import { withSource } from "../edits/add-source";
import { withUpdatedDate } from "../edits/updated-date";
import { sourceOf, type FrozenEntry } from "../ingest/store";
import { callerGuards } from "../pages/guards";
import { withOpenTask } from "../tasks/tasks";
import type { Wiki } from "../wiki";
import type { EntryChoice, NewPage } from "./choices";
import { Links } from "./links";
import { textOfNewPage } from "./new-page";

const TASK_SECTION = "From the inbox";

export type Filing = readonly [entry: FrozenEntry, choice: EntryChoice];

/** Plans the pages and tasks that these entries go into. Answers with the notes that it edits. */
export async function planFilings(
	wiki: Wiki,
	draft: Draft,
	filings: readonly Filing[],
): Promise<string[]> {
	const filer = new Filer(wiki, draft, filings);

	for (const [entry, choice] of filings) {
		if (choice.kind === "page") await filer.addToPage(entry, choice.path);
		if (choice.kind === "new") await filer.addToNewPage(entry, choice);
		if (choice.kind === "task") await filer.addTasks(entry);
	}

	// Here, since the archive and the inbox that finalize goes on to write would not pass.
	const { edits } = draft;

	for (const edit of edits) for (const guard of callerGuards(wiki)) await guard(edit);

	return edits.map(({ path }) => path);
}

class Filer {
	readonly #links: Links;
	/** By folded path, since two titles that differ in case are one file on most disks. */
	readonly #created = new Map<string, string>();

	constructor(
		private readonly wiki: Wiki,
		private readonly draft: Draft,
		filings: readonly Filing[],
	) {
		const coming = filings.flatMap(([{ archive }, choice]) =>
			choice.kind === "new" ? [archive, choice.path] : [archive],
		);

		this.#links = new Links(wiki, coming);
	}

	async addToPage(entry: FrozenEntry, path: string): Promise<void> {
		const text = await this.#readPage(path);
		const passage = passageOf(this.#wordsOf(entry, path), this.#citation(entry, path));

		// A sync can bring back an entry that was filed before.
		if (withLineEndings(text, "\n").includes(passage)) return;

		const cited = await this.#withSource(path, withPassage(text, passage), entry);

		await this.draft.writeText(path, withUpdatedDate(this.wiki, cited));
	}

	/** A page that has come to exist since it was chosen is added to. */
	async addToNewPage(entry: FrozenEntry, page: NewPage): Promise<void> {
		const path = this.#created.get(fold(page.path)) ?? page.path;

		if (!(await this.draft.read(path))) {
			await this.draft.writeText(path, textOfNewPage(this.wiki, page, sourceOf(entry)));
			this.#created.set(fold(path), path);
			if (page.linkFrom) await this.#linkFrom(page.linkFrom, page);
		}

		await this.addToPage(entry, path);
	}

	/** Each open box of the entry, or with none its first paragraph. The link leads to the rest. */
	async addTasks(entry: FrozenEntry): Promise<void> {
		const path = this.wiki.layout.tasks;
		const words = this.#wordsOf(entry, path);
		const body = words.slice(splitFrontmatter(words)?.bodyStart).trim() || words;
		const boxes = findTasks(words).map(({ text }) => text);
		const opening = body.split(/\n\s*\n/, 1).map((text) => text.replace(/^(?:#+|[-*+>]) /gm, ""));

		for (const task of boxes.length > 0 ? boxes : opening) {
			const text = `${task} (${this.#citation(entry, path)})`;
			const list = await this.draft.readText(path);

			await this.draft.writeText(path, withOpenTask(list, TASK_SECTION, text));
		}
	}

	async #linkFrom(holder: string, { path, title }: NewPage): Promise<void> {
		const link = this.#links.from(holder, { path, label: title });
		const linking = withPassage(await this.#readPage(holder), `See also ${link}.`);

		await this.draft.writeText(holder, withUpdatedDate(this.wiki, linking));
	}

	async #readPage(path: string): Promise<string> {
		const isPage = this.wiki.layout.roleOf(path) === "page";
		const text = isPage ? await this.draft.readText(path) : undefined;

		if (text === undefined) {
			throw new SparksError(
				"not_found",
				`There is no page ${path}. It may have been moved or deleted. Choose another.`,
			);
		}

		if (isLocked(text)) {
			throw new SparksError(
				"forbidden",
				`${path} has locked: true, so Sparks does not change it. Choose another page, or remove that property.`,
			);
		}

		return text;
	}

	/** A page that does without the property, or whose properties are broken, has the citation alone. */
	async #withSource(path: string, text: string, entry: FrozenEntry): Promise<string> {
		const { source_keys, required } = this.wiki.profile;
		const block = splitFrontmatter(text) && tryEditing(() => PropertyBlock.of(text));

		if (!block || !source_keys.some((key) => block.pairNamed(key) ?? required.includes(key))) {
			return text;
		}

		return withSource(this.wiki, path, text, sourceOf(entry)).catch((error: unknown) => {
			if (error instanceof UneditableProperties) return text;

			throw error;
		});
	}

	#wordsOf({ content }: FrozenEntry, holder: string): string {
		return this.#links.carry(content, this.wiki.profile.inbox, holder);
	}

	#citation({ archive, id, date, archived }: FrozenEntry, holder: string): string {
		const subpath = archived === "without-heading" ? undefined : id;

		return this.#links.from(holder, { path: archive, subpath, label: date });
	}
}
