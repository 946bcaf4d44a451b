import type { Timers } from "../core/debounce";
import type { Keymap } from "./keymap";

/** The parts of one app's window. */
export class Frame {
	/** Where notices and menus go when they are made from source, which does not say whose they are. */
	static latest: Frame;

	readonly ribbonEl: HTMLElement;
	readonly workspaceEl: HTMLElement;
	readonly statusBarEl: HTMLElement;
	readonly noticesEl: HTMLElement;
	/** Every notice so far, hidden ones too. */
	readonly notices: { messageEl: HTMLElement }[] = [];

	constructor(
		readonly rootEl: HTMLElement,
		readonly timers: Timers,
		readonly keymap: Keymap,
	) {
		const containerEl = rootEl.createDiv("app-container");
		this.workspaceEl = containerEl.createDiv("workspace");
		this.ribbonEl = this.workspaceEl.createDiv("workspace-ribbon side-dock-ribbon mod-left");
		this.statusBarEl = containerEl.createDiv("status-bar");
		this.noticesEl = rootEl.createDiv("notice-container");

		Frame.latest = this;
	}
}
