import type { App, ViewStateResult } from "obsidian";
import type { Engine } from "../../operations/engine";
import { Refresher } from "../refresher";
import { LiveView } from "./live-view";
import { STARTING } from "./obstacles";
import { PaneState } from "./pane-state";
import { type Placeholder, showPlaceholder } from "./placeholder";
import type { Section } from "./section";
import { type SectionId, SECTIONS } from "./sections";
import { Tabs } from "./tabs";

export const VIEW_TYPE = "sparks";

/** The numbers on the tabs that are not shown can lag, so that typing does not pay for them. */
const RECOUNT_MS = 3000;

/** The brief's window moves on even when no file changes. */
const HOUR_MS = 3_600_000;

/** Shows the pane, at that tab or else the last one chosen, and gives it the keyboard. */
export async function openPane({ workspace }: App, section?: SectionId): Promise<void> {
	const leaf = await workspace.ensureSideLeaf(VIEW_TYPE, "right", { active: true, reveal: true });

	await leaf.loadIfDeferred();
	if (leaf.view instanceof SparksView) leaf.view.enter(section);
}

/** The sidebar pane. It keeps the chosen section current, or says why there is nothing to show. */
export class SparksView extends LiveView {
	readonly #state = new PaneState(() => void this.app.workspace.requestSaveLayout());
	readonly #counter = this.addChild(new Refresher((isStale) => this.#recount(isStale), RECOUNT_MS));
	readonly #tabs = new Tabs((id) => this.#choose(id));
	readonly #placeholderEl = createDiv({ attr: { role: "status" } });
	readonly #sections = new Map<SectionId, Section>();

	override getViewType(): string {
		return VIEW_TYPE;
	}

	override getDisplayText(): string {
		return "Sparks";
	}

	override getIcon(): string {
		return "sparkles";
	}

	override getState(): Record<string, unknown> {
		return this.#state.saved();
	}

	override async setState(state: unknown, result: ViewStateResult): Promise<void> {
		this.#state.restore(state);
		this.#showChosen();

		await super.setState(state, result);
	}

	/** A long list has only the rows that fitted when it was drawn, so a taller pane draws it again. */
	override onResize(): void {
		this.refresher.soon();
		super.onResize();
	}

	/** The pane holds the focus itself until there is something in it to take over. */
	enter(section = this.#state.section): void {
		this.contentEl.focus();
		this.#choose(section);
		this.#passFocusOn();
	}

	protected override onOpen(): Promise<void> {
		this.contentEl.addClass("sparks-pane");
		this.contentEl.setAttr("tabindex", -1);
		this.contentEl.append(this.#tabs.stripEl, this.#placeholderEl, this.#tabs.panelsEl);
		this.registerInterval(window.setInterval(() => this.refresher.soon(), HOUR_MS));

		// No watcher reports what the `sparks` command has written under `.sparks/` meanwhile.
		this.registerDomEvent(this.contentEl.win, "focus", () => this.refresher.soon());

		this.#cover(STARTING);
		this.#showChosen();

		return Promise.resolve();
	}

	get #chosen(): Section | undefined {
		return this.#sections.get(this.#state.section);
	}

	#choose(section: SectionId): void {
		this.#state.section = section;
		this.#showChosen();
	}

	#showChosen(): void {
		this.#tabs.select(this.#state.section);
		this.refresher.now();
	}

	protected override showInstead(placeholder: Placeholder): void {
		this.#cover(placeholder);
	}

	protected override async drawFrom(_engine: Engine, isStale: () => boolean): Promise<void> {
		const drawing = await this.#chosen?.load();
		if (!drawing || isStale()) return;

		if (this.#tabs.panelsEl.hidden) this.#counter.now();
		else this.#counter.soon();

		this.#tabs.setTally(this.#state.section, drawing.tally);
		this.#cover(undefined, () => drawing.draw());
		if (drawing.unsettled) this.refresher.later();
	}

	async #recount(isStale: () => boolean): Promise<void> {
		for (const [id, section] of this.#sections) {
			if (section === this.#chosen) continue;

			// The failure is shown if that tab is chosen.
			const tally = await section.tally().catch(() => undefined);
			if (isStale()) return;

			this.#tabs.setTally(id, tally);
		}
	}

	protected override async attach(engine: Engine): Promise<void> {
		const reload = (): void => this.refresher.now();
		const shared = { app: this.app, engine, state: this.#state, owner: this, reload };

		await super.attach(engine);

		for (const kind of SECTIONS) {
			this.#sections.set(
				kind.id,
				await kind.create({ ...shared, el: this.#tabs.panelOf(kind.id) }),
			);
		}
	}

	/** Shows a placeholder in place of the sections, or with none, the chosen section. */
	#cover(placeholder: Placeholder | undefined, draw?: () => void): void {
		const { contentEl } = this;
		const hadFocus = contentEl.contains(contentEl.doc.activeElement);

		showPlaceholder(this.#placeholderEl, placeholder);
		this.#tabs.panelsEl.hidden = placeholder !== undefined;
		if (placeholder) for (const { id } of SECTIONS) this.#tabs.setTally(id, undefined);
		draw?.();

		const focused = contentEl.doc.activeElement;
		if (hadFocus && (!contentEl.contains(focused) || focused?.closest("[hidden]")))
			contentEl.focus();

		this.#passFocusOn();
	}

	#passFocusOn(): void {
		if (this.contentEl.doc.activeElement !== this.contentEl) return;

		if (this.#tabs.panelsEl.hidden) this.#placeholderEl.querySelector("button")?.focus();
		else this.#chosen?.focus();
	}
}
