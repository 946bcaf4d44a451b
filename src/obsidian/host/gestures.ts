import type { App, Component, TAbstractFile } from "obsidian";
import { isInside } from "../../vault/paths";

/** From a click on "Delete", or Enter in a property, to the write that it causes. */
const CONSEQUENCE_MS = 3_000;
/** From opening a file's menu to confirming what was chosen in it. */
const MENU_MS = 60_000;

/**
 * The Vault's events do not say who wrote. This follows the person's clicks and keys outside a
 * note's text, and the files that they can have been aimed at.
 */
export class Gestures {
	readonly #app: App;
	#last: { readonly time: number; readonly path: string | undefined } | undefined;
	#menu: { readonly time: number; readonly paths: readonly string[] } | undefined;

	/** Listens for as long as `owner` is loaded. */
	constructor(app: App, owner: Component) {
		const { workspace } = app;
		const listenIn = (doc: Document): void => {
			for (const type of ["click", "keydown"] as const) {
				owner.registerDomEvent(doc, type, (event) => this.#note(event), { capture: true });
			}
		};

		const noteMenu = (files: readonly TAbstractFile[]): void => {
			this.#menu = { time: Date.now(), paths: files.map(({ path }) => path) };
		};

		this.#app = app;
		listenIn(workspace.containerEl.doc);
		owner.registerEvent(workspace.on("window-open", ({ doc }) => listenIn(doc)));
		owner.registerEvent(workspace.on("file-menu", (_menu, file) => noteMenu([file])));
		owner.registerEvent(workspace.on("files-menu", (_menu, files) => noteMenu(files)));
	}

	get isRecent(): boolean {
		return this.#last !== undefined && Date.now() - this.#last.time <= CONSEQUENCE_MS;
	}

	/** Whether the person has just done something while this file, or its menu, was before them. */
	wasAimedAt(path: string): boolean {
		const menu = this.#menu && Date.now() - this.#menu.time <= MENU_MS ? this.#menu.paths : [];

		return (
			this.isRecent &&
			(this.#last?.path === path || menu.some((each) => each === path || isInside(path, each)))
		);
	}

	#note({ targetNode }: UIEvent): void {
		if (targetNode?.instanceOf(Element) && targetNode.closest(".cm-content")) return;

		this.#last = { time: Date.now(), path: this.#app.workspace.getActiveFile()?.path };
	}
}
