import { setIcon, setTooltip } from "obsidian";
import { randomHex } from "../../vault/bytes";
import type { Tally } from "./section";
import { type SectionId, type SectionKind, SECTIONS } from "./sections";

/** More digits would not fit a fifth of a narrow sidebar. The tooltip has the true number. */
const LARGEST_COUNT = 999;

interface Tab {
	readonly label: string;
	readonly el: HTMLElement;
	readonly countEl: HTMLElement;
	readonly panelEl: HTMLElement;
}

/** A tab and a panel for each section. The strip is one tab stop, and arrows choose within it. */
export class Tabs {
	readonly stripEl = createDiv({ cls: "sparks-tabs", attr: { role: "tablist" } });
	readonly panelsEl = createDiv("sparks-panels");
	readonly #choose: (id: SectionId) => void;
	readonly #tabs: Readonly<Record<SectionId, Tab>>;

	constructor(choose: (id: SectionId) => void) {
		const tabs = SECTIONS.map((kind, index) => [kind.id, this.#createTab(kind, index)]);

		this.#choose = choose;
		this.#tabs = Object.fromEntries(tabs) as Record<SectionId, Tab>;
	}

	panelOf(id: SectionId): HTMLElement {
		return this.#tabs[id].panelEl;
	}

	select(chosen: SectionId): void {
		for (const [id, { el, panelEl }] of Object.entries(this.#tabs)) {
			el.setAttrs({ "aria-selected": String(id === chosen), tabindex: id === chosen ? 0 : -1 });
			panelEl.hidden = id !== chosen;
		}
	}

	/** Undefined when it is not known. */
	setTally(id: SectionId, tally: Tally | undefined): void {
		const { label, el, countEl } = this.#tabs[id];
		const amount = tally?.amount ?? 0;

		const badge = amount > LARGEST_COUNT ? `${LARGEST_COUNT}+` : amount;

		// The style sheet draws it, so that a tab's text is its label, which speech input goes by.
		countEl.setAttr("data-count", badge || null);
		setTooltip(el, tally && amount > 0 ? `${label}: ${tally.text}` : label);
	}

	#createTab({ id, label, icon }: SectionKind, index: number): Tab {
		const tabId = `sparks-tab-${randomHex(12)}`;
		const panelId = `${tabId}-panel`;

		const el = this.stripEl.createDiv({
			cls: "sparks-tab",
			attr: { role: "tab", id: tabId, "aria-controls": panelId },
		});

		const panelEl = this.panelsEl.createDiv({
			cls: "sparks-section",
			attr: { role: "tabpanel", id: panelId, "aria-labelledby": tabId },
		});

		const faceEl = el.createDiv("sparks-tab-face");

		setIcon(faceEl.createSpan("sparks-tab-icon"), icon);
		faceEl.createSpan({ cls: "sparks-tab-label", text: label });
		el.addEventListener("click", () => this.#choose(id));
		el.addEventListener("keydown", (event) => this.#onKey(event, index));

		return { label, el, panelEl, countEl: faceEl.createSpan("sparks-tab-count") };
	}

	#onKey(event: KeyboardEvent, index: number): void {
		if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;

		const rightward = this.stripEl.getCssPropertyValue("direction") === "rtl" ? -1 : 1;
		const places: Partial<Record<string, number>> = {
			ArrowRight: index + rightward,
			ArrowLeft: index - rightward,
			Home: 0,
			End: -1,
		};

		const place = places[event.key];
		const next = place === undefined ? undefined : SECTIONS.at(place % SECTIONS.length);
		if (!next) return;

		event.preventDefault();
		this.#tabs[next.id].el.focus();
		this.#choose(next.id);
	}
}
