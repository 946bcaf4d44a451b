import { ButtonComponent } from "obsidian";
import { count } from "../../../vault/wording";
import type { InboxView, IngestProgress, RecentIngest } from "../../../wiki/filing/look";
import { dayAndHour } from "../../dates";
import { setLiveText } from "../../elements";
import { confirmAbort } from "../../modals/abort-ingest";
import { reviewChange } from "../../modals/review/review-modal";
import { showWarnings } from "../../modals/warnings";
import { attempt } from "../../notices";
import { PERSON, type Workbench } from "../../person";

/** More would push the list out of the pane. */
const SHOWN_WARNINGS = 3;

interface Card {
	readonly title: string;
	readonly text: string;
	readonly progress?: { readonly done: number; readonly total: number };
	readonly action: { readonly label: string; run(): unknown };
}

/** Above the list: the open ingest's progress or the way to the last one's review, and warnings. */
export class InboxBanner {
	readonly #el: HTMLElement;
	readonly #bench: Workbench;
	readonly #cardEl: HTMLElement;
	readonly #titleEl: HTMLElement;
	readonly #textEl: HTMLElement;
	readonly #progressEl: HTMLElement;
	readonly #button: ButtonComponent;
	readonly #warningsEl: HTMLElement;
	#card: Card | undefined;

	// Its elements stay from one drawing to the next, so that the button keeps the focus.
	constructor(parentEl: HTMLElement, bench: Workbench) {
		this.#el = parentEl;
		this.#bench = bench;
		this.#cardEl = parentEl.createDiv("sparks-ingest-card");

		const statusEl = this.#cardEl.createDiv({ attr: { role: "status" } });

		this.#titleEl = statusEl.createDiv("sparks-ingest-title");
		this.#textEl = statusEl.createDiv("sparks-ingest-text");
		this.#button = new ButtonComponent(this.#cardEl);
		this.#button.onClick(() => attempt(() => this.#card?.action.run()));
		this.#progressEl = this.#cardEl.createEl("progress", { attr: { "aria-label": "Progress" } });
		this.#warningsEl = parentEl.createDiv("sparks-inbox-warnings");
	}

	show({ open, recent }: InboxView, warnings: readonly string[]): void {
		const card = open ? ofOpen(this.#bench, open) : recent && ofRecent(this.#bench, recent);
		const { done = 0, total = 0 } = card?.progress ?? {};
		const unshown = warnings.length - SHOWN_WARNINGS;

		this.#card = card;
		this.#el.hidden = !card && warnings.length === 0;
		this.#cardEl.hidden = !card;
		this.#progressEl.hidden = total === 0;
		this.#progressEl.setAttrs({ value: done, max: Math.max(1, total) });
		setLiveText(this.#titleEl, card?.title ?? "");
		setLiveText(this.#textEl, card?.text ?? "");
		this.#button.setButtonText(card?.action.label ?? "");

		this.#warningsEl.empty();
		showWarnings(this.#warningsEl, warnings.slice(0, SHOWN_WARNINGS));
		if (unshown > 0) showWarnings(this.#warningsEl, [`And ${count(unshown, "more warning")}.`]);
	}
}

function ofOpen(bench: Workbench, open: IngestProgress): Card {
	const { others, entries, cited, chosen, pages } = open;
	const isOwn = others.length === 0;
	const done = isOwn ? chosen : cited;

	const facts = [
		entries > 0 &&
			`${done} of ${count(entries, "entry", "entries")} ${isOwn ? "decided" : "cited"}`,
		(!isOwn || pages.length > 0) && `${count(pages.length, "page")} written`,
	];

	return {
		title: isOwn
			? "Your ingest is open"
			: `${others.join(" and ")} ${others.length > 1 ? "are" : "is"} ingesting`,
		text: facts.filter(Boolean).join(", "),
		progress: { done, total: entries },
		action: { label: "Abort", run: () => confirmAbort(bench, open) },
	};
}

function ofRecent(bench: Workbench, recent: RecentIngest): Card {
	const { client, time, entries, sources, pages } = recent;
	const who = client === PERSON.name ? "You" : client;

	const facts = [
		entries > 0 && count(entries, "entry", "entries"),
		sources > 0 && count(sources, "source file"),
		pages > 0 && `${count(pages, "page")} written`,
	];

	return {
		title: who ? `${who} finalized an ingest` : "An ingest was finalized",
		text: [dayAndHour(time), facts.filter(Boolean).join(", ")].filter(Boolean).join(" · "),
		action: { label: "Review", run: () => reviewChange(bench, recent.change_id) },
	};
}
