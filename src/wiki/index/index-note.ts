import type { Draft } from "../../changes/draft";
import { aroundKeptText } from "../../markdown/edits/around-kept";
import { applySplices, type Splice } from "../../markdown/edits/splice";
import type { Entry } from "../../markdown/index-note/entries";
import type { Mention } from "../../markdown/index-note/mentions";
import { readOutline, type Outline, type Section } from "../../markdown/index-note/outline";
import { lineEndingOf, withLineEndings, type LineEnding } from "../../markdown/text";
import { compareText } from "../../vault/paths";
import type { Wiki } from "../wiki";
import { allNamedFor, backlogHeadings, ownHeadings } from "./headings";
import type { Page, Pages } from "./pages";

const TITLE = "Wiki Index";
const NOTICE = "Kept by `sparks index`, which adds a line for each page and keeps what you write.";
const NEW_INDEX = `# ${TITLE}\n\n${NOTICE}\n`;
const GENERATED_NOTICE = /^(?:Auto-generated|Kept) by `sparks index`/m;

/** An entry whose link leads to a page. */
export interface LiveEntry {
	readonly entry: Entry;
	readonly page: Page;
	readonly section: Section;
}

/** One index as it is being edited: its text, and what that text lists. */
export class IndexNote {
	/** Some edit was not made, because the note is locked or the text is kept. */
	isHeldBack = false;

	readonly #ending: LineEnding;
	readonly #lacksFinalEnding: boolean;
	readonly #meant = new Map<string, string | undefined>();
	#unedited: string | undefined;
	#text: string;
	#outline: Outline | undefined;
	#live: LiveEntry[] | undefined;
	#isGoFormat: boolean | undefined;

	constructor(
		readonly path: string,
		/** Undefined when there is no such note yet. */
		private readonly original: string | undefined,
		readonly pages: Pages,
	) {
		const text = original?.trim() ? original : NEW_INDEX;

		this.#ending = lineEndingOf(text);
		this.#lacksFinalEnding = !text.endsWith("\n");
		this.#text = this.#unedited = this.#lacksFinalEnding ? text + this.#ending : text;
	}

	/** What offsets refer to. Its last line always has an ending. */
	get text(): string {
		return this.#text;
	}

	get isEdited(): boolean {
		return this.#text !== this.#unedited;
	}

	get outline(): Outline {
		return (this.#outline ??= readOutline(this.#text));
	}

	get live(): readonly LiveEntry[] {
		return (this.#live ??= this.outline.sections.flatMap((section) =>
			section.entries.flatMap((entry) => {
				const page = this.pageOf(entry.subject);

				return page ? [{ entry, page, section }] : [];
			}),
		));
	}

	/** The entries that describe their page, and are not the person's remarks in a group of their own. */
	get catalogue(): readonly LiveEntry[] {
		const own = new Map(this.outline.sections.map((section) => [section, ownHeadings(section)]));

		return this.live.filter(
			({ entry, page, section }) =>
				!hasCheckbox(entry) && allNamedFor(own.get(section) ?? [], page, this.path),
		);
	}

	get hasNotice(): boolean {
		return GENERATED_NOTICE.test(this.#text);
	}

	/** A section for each type, sorted by title, with paths from the index and counts of sources. */
	get isGoFormat(): boolean {
		return (this.#isGoFormat ??=
			this.hasNotice || (this.outline.title === TITLE && mostlyGoLines(this.live)));
	}

	/** The file that a link stands for, or nothing if it is broken. */
	pathOf({ target }: Mention): string | undefined {
		if (!this.#meant.has(target)) this.#meant.set(target, this.pages.meantBy(target, this.path));

		return this.#meant.get(target);
	}

	pageOf(mention: Mention): Page | undefined {
		return this.pages.get(this.pathOf(mention));
	}

	listed(): Page[] {
		return this.outline.sections.flatMap((section) => {
			const backlogs = backlogHeadings(section);

			return section.listings
				.flatMap((mention) => this.pageOf(mention) ?? [])
				.filter((page) => allNamedFor(backlogs, page, this.path));
		});
	}

	/** New text is given with LF endings. Answers how many of the edits could be made. */
	edit(splices: readonly Splice[]): number {
		const allowed = splices.length > 0 ? aroundKeptText(this.#text, splices) : [];

		this.isHeldBack ||= allowed.length < splices.length;
		if (allowed.length === 0) return 0;

		const inStyle = allowed.map((each) => ({
			...each,
			text: withLineEndings(each.text, this.#ending),
		}));

		this.#text = applySplices(this.#text, inStyle);
		this.#outline = this.#live = this.#isGoFormat = undefined;

		return allowed.length;
	}

	async saveIfEdited(draft: Draft): Promise<void> {
		if (!this.isEdited) return;

		await draft.writeText(
			this.path,
			this.#lacksFinalEnding ? this.#text.replace(/\r?\n$/, "") : this.#text,
		);
	}

	/** Has an index that does not exist yet saved, even if it lists nothing. */
	create(): void {
		if (this.original === undefined) this.#unedited = undefined;
	}

	/** An index that holds only the title that `init` gave it becomes a new one. */
	addNoticeIfBare(): void {
		if (this.#text.trim() !== `# ${TITLE}`) return;

		this.edit([{ start: 0, end: this.#text.length, text: NEW_INDEX }]);
	}
}

function mostlyGoLines(lines: readonly LiveEntry[]): boolean {
	const counted = lines.filter(
		({ entry }) => entry.count.value !== undefined && entry.subject.target.includes("/"),
	);

	return counted.length >= lines.length / 2;
}

export function hasCheckbox({ lead }: Entry): boolean {
	return lead.includes("[");
}

/** The main index, whether it exists or not, and then those that folders have. */
export type Indexes = readonly [IndexNote, ...IndexNote[]];

export async function openIndexes(
	{ manifest, profile }: Wiki,
	pages: Pages,
	read: (path: string) => Promise<string | undefined>,
): Promise<Indexes> {
	const open = async (path: string): Promise<IndexNote> =>
		new IndexNote(path, await read(path), pages);

	const inFolders = manifest.files
		.all()
		.filter(({ role, path }) => role === "index" && path !== profile.index)
		.map(({ path }) => path)
		.sort(compareText);

	return [await open(profile.index), ...(await Promise.all(inFolders.map(open)))];
}
