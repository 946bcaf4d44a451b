import type { EditorView, PluginValue, ViewUpdate } from "@codemirror/view";
import { Component, editorInfoField, type MarkdownFileInfo } from "obsidian";
import { pageFindings } from "../../operations/glance";
import { NO_FINDINGS, type PageFindings } from "../../wiki/lint/page-findings";
import { PERSON, type Workbench } from "../person";
import { Refresher } from "../refresher";
import { setFindings } from "./mark-state";

/**
 * Keeps one editor's findings current. Lint sees only the saved note, so its findings are shown only
 * while the editor holds that very text. Until then the earlier marks move along with the typing.
 */
export class LiveFindings extends Component implements PluginValue {
	readonly view: EditorView;
	readonly #bench: Workbench;
	readonly #refresher = this.addChild(new Refresher((isStale) => this.#refresh(isStale)));
	#latest = NO_FINDINGS;
	/** The findings that are shown, for as long as no edit can have taken a mark away. */
	#shown: string | undefined;
	#path: string | undefined;
	#missedWhileHidden = false;
	#isDestroyed = false;

	constructor(view: EditorView, bench: Workbench) {
		super();
		this.view = view;
		this.#bench = bench;
	}

	get info(): MarkdownFileInfo | undefined {
		return this.view.state.field(editorInfoField, false);
	}

	override onload(): void {
		const { app, engine } = this.#bench;

		this.register(engine.subscribe(() => this.#refresher.soon()));
		this.registerEvent(app.workspace.on("active-leaf-change", () => this.#catchUp()));
		this.registerEvent(app.workspace.on("layout-change", () => this.#catchUp()));
		this.#refresher.soon();
	}

	/** It runs at every key, and so neither reads the text nor asks the engine. */
	update({ docChanged, geometryChanged, state }: ViewUpdate): void {
		if (docChanged) this.#shown = undefined;
		if (geometryChanged) this.#catchUp();

		// An undo, or a write from outside, can bring the editor to the linted text with no save.
		const mayBeLinted = docChanged && state.doc.length === this.#latest.text.length;

		if (mayBeLinted || this.info?.file?.path !== this.#path) this.#refresher.soon();
	}

	destroy(): void {
		this.#isDestroyed = true;
		this.unload();
	}

	/** Asks at once, and gives the findings if they are of the editor's text. */
	async current(): Promise<PageFindings | undefined> {
		const { app, engine } = this.#bench;
		const file = this.info?.file;
		const path = (this.#path = file?.path);

		// An editor can also show a file from outside the vault.
		const isInVault = path !== undefined && app.vault.getFileByPath(path) === file;
		const found = isInVault ? await engine.run(pageFindings, { path }, PERSON) : NO_FINDINGS;

		return found && path === this.info?.file?.path && this.#show(found) ? found : undefined;
	}

	async #refresh(isStale: () => boolean): Promise<void> {
		this.#path = this.info?.file?.path;
		this.#missedWhileHidden = !this.view.dom.isShown();

		// The engine says when it is ready, and asking one that has failed would only fail it again.
		if (this.#missedWhileHidden || this.#bench.engine.state.phase !== "ready") return;

		// The status bar and the pane say what has gone wrong.
		await this.current().catch(() => isStale() || this.#show(NO_FINDINGS));
	}

	#catchUp(): void {
		if (this.#missedWhileHidden) this.#refresher.soon();
	}

	#show(found: PageFindings): boolean {
		const { doc } = this.view.state;
		const { text, findings, omitted } = (this.#latest = found);
		const fits = findings.length === 0 || (doc.length === text.length && doc.toString() === text);

		if (!fits || this.#isDestroyed) return false;

		// Drawing them afresh would shake an open card for no reason.
		const shown = JSON.stringify([findings, omitted]);
		if (shown !== this.#shown) this.view.dispatch({ effects: setFindings.of(found) });

		this.#shown = shown;

		return true;
	}
}
