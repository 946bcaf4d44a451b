import { filingPages } from "../../operations/filing";
import { folderOf, stemOf } from "../../vault/paths";
import { clip, count, listSome } from "../../vault/wording";
import type { EntryChoice } from "../../wiki/filing/choices";
import type { EntryToFile } from "../../wiki/filing/filing";
import { addIconButton } from "../elements";
import { openOnce } from "../modals/open-modals";
import { PickModal } from "../modals/pick-modal";
import { copy } from "../notices";
import { PERSON } from "../person";
import { askAboutNewPage } from "./new-page-modal";
import type { Sitting } from "./sitting";
import { drawOption, pressAmong, type Option, type Step } from "./step";

/** Enough to know an entry by. Laying out a pasted book would freeze the window. */
const SHOWN_CHARACTERS = 5_000;

/** The latest few. The others are among all pages. */
const OFFERED_NEW_PAGES = 2;

export interface EntryActions {
	/** Makes the choice and moves on, or says why it cannot be made. */
	choose(choice: EntryChoice): void;
	/** Is given the opening of a dialog that asks for more. */
	ask(opening: Promise<void>): void;
	moveOn(): void;
}

/** One entry, and where it can go. */
export class EntryStep implements Step {
	readonly #cardEl: HTMLElement;
	readonly #options: readonly Option[];
	readonly #optionEls: readonly HTMLElement[];

	constructor(
		parentEl: HTMLElement,
		private readonly sitting: Sitting,
		private readonly entry: EntryToFile,
		private readonly actions: EntryActions,
	) {
		const groups = { "File into": this.#pageOptions(), Or: this.#otherOptions() };

		this.#cardEl = drawCard(parentEl, entry);
		this.#options = Object.values(groups).flat();

		this.#optionEls = Object.entries(groups).flatMap(([label, options]) => {
			const groupEl = parentEl.createDiv({ cls: "sparks-options", attr: { role: "group" } });

			groupEl.createDiv({ cls: "sparks-options-heading", text: label });

			return options.map((option) => drawOption(groupEl, option));
		});
	}

	focus(): void {
		this.#cardEl.focus();
	}

	press(key: string): void {
		if (key !== "arrowdown" && key !== "arrowup") return pressAmong(this.#options, key);

		const stops = [this.#cardEl, ...this.#optionEls];
		const current = stops.findIndex((el) => el === el.doc.activeElement);

		stops[current + (key === "arrowdown" ? 1 : -1)]?.focus();
	}

	#pageOptions(): Option[] {
		const chosen = this.sitting.choiceFor(this.entry);

		const pages = [
			...this.entry.related.map((path) => ({ kind: "page" as const, path })),
			...this.sitting.newPages.slice(-OFFERED_NEW_PAGES),
			...(chosen && "path" in chosen ? [chosen] : []),
		];

		const offered = [...new Map(pages.map((page) => [page.path, page])).values()].map(
			(page, at): Option => ({
				key: String(at + 1),
				icon: page.kind === "new" ? "file-plus" : "file-text",
				label: page.kind === "new" ? page.title : stemOf(page.path),
				hint: page.kind === "new" ? "New page" : folderOf(page.path),
				isChosen: chosen !== undefined && "path" in chosen && chosen.path === page.path,
				run: () => this.actions.choose(page),
			}),
		);

		const { sitting, entry, actions } = this;
		const pick = (): void => actions.ask(openOnce("pages", () => this.#pickPage()));
		const create = (): void => actions.ask(askAboutNewPage(sitting, entry, () => actions.moveOn()));

		return [
			...offered,
			{
				key: "p",
				icon: "search",
				label: offered.length > 0 ? "Another page…" : "A page…",
				run: pick,
			},
			{ key: "n", icon: "plus", label: "A new page…", run: create },
		];
	}

	#otherOptions(): Option[] {
		const tasks = this.entry.hints.tasks?.length ?? 0;

		const options = [
			["task", "square-check", tasks > 1 ? `Make ${count(tasks, "task")}` : "Make it a task"],
			["archive", "archive", "Archive it"],
			["leave", "inbox", "Leave it in the inbox"],
		] as const;

		return options.map(([kind, icon, label]) => ({
			key: kind.charAt(0),
			icon,
			label,
			hint: kind === "archive" ? collectionsOf(this.entry) : undefined,
			isChosen: this.sitting.choiceFor(this.entry)?.kind === kind,
			run: () => this.actions.choose({ kind }),
		}));
	}

	async #pickPage(): Promise<void> {
		const { bench, newPages } = this.sitting;
		const pages = await bench.engine.run(filingPages, {}, PERSON);

		new PickModal(bench.app, {
			items: [...newPages, ...pages],
			placeholder: "File into a page…",
			purpose: "to file",
			noMatch: "No page matches.",
			describe: ({ title, path }) => ({
				title,
				note: path,
				keywords: title === stemOf(path) ? undefined : stemOf(path),
			}),
			choose: ({ path }) =>
				this.actions.choose(newPages.find((page) => page.path === path) ?? { kind: "page", path }),
		}).open();
	}
}

function drawCard(parentEl: HTMLElement, entry: EntryToFile): HTMLElement {
	const { capture_date: date, content, source } = entry;
	const cardEl = parentEl.createDiv("sparks-entry");
	const headingEl = cardEl.createDiv("sparks-entry-heading");

	headingEl.createSpan({ cls: "sparks-entry-date", text: date });
	for (const text of badgesOf(entry)) headingEl.createSpan({ cls: "sparks-badge", text });

	addIconButton(headingEl, "copy", "Copy the source to cite", () => copy(source, "the source"));

	return cardEl.createDiv({
		cls: "sparks-entry-text",
		text: clip(content, SHOWN_CHARACTERS),
		attr: { dir: "auto", tabindex: 0, role: "article" },
	});
}

function badgesOf({ content, cited_by, already_archived }: EntryToFile): string[] {
	return [
		cited_by.length > 0 && `Cited by ${listSome(cited_by.map(stemOf), 2)}`,
		already_archived && "Already archived",
		content.length > SHOWN_CHARACTERS && "Shown in part",
	].filter((badge) => typeof badge === "string");
}

/** Archiving is all that a link, a quote or a book needs to reach its collection. */
function collectionsOf({ hints }: EntryToFile): string | undefined {
	const kinds = [
		hints.bookmarks && "a bookmark",
		hints.has_quote && "a quote",
		hints.has_book && "a book",
		hints.has_to_read && "something to read",
	].filter(Boolean);

	return kinds.length > 0 ? `Collected as ${kinds.join(" and ")}` : undefined;
}
