import type { Component } from "obsidian";
import type { Workbench } from "../person";
import type { PaneState } from "./pane-state";

/** One tab of the pane. The pane keeps it current, and covers for it while there is no wiki. */
export interface Section {
	/** Asks the engine, and gives a function that draws the answer. A stale one is never called. */
	load(): Promise<Drawing>;
	/** All that is asked of it while another tab is shown. */
	tally(): Promise<Tally>;
	focus(): void;
}

export interface Drawing {
	draw(): void;
	readonly tally: Tally;
	/** The answer will change without the engine saying so, and should be asked for again soon. */
	readonly unsettled?: boolean;
}

/** The number on a tab. */
export interface Tally {
	readonly amount: number;
	/** What it counts, such as "3 issues". */
	readonly text: string;
}

export interface SectionContext extends Workbench {
	readonly el: HTMLElement;
	readonly state: PaneState;
	/** What is registered with it ends when the pane closes. */
	readonly owner: Component;
	/** Loads the section again, for when its question has changed. */
	readonly reload: () => void;
}
