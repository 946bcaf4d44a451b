import type { App } from "obsidian";
import type { Engine } from "../../operations/engine";

/** One subject of the pane. The pane keeps it current, and covers for it while there is no wiki. */
export interface Section {
	/** Asks the engine, and gives a function that draws the answer. A stale one is never called. */
	load(): Promise<Drawing>;
	focus(): void;
}

export interface Drawing {
	draw(): void;
	/** The answer will change without the engine saying so, and should be asked for again soon. */
	readonly unsettled: boolean;
}

export interface SectionContext {
	readonly app: App;
	readonly engine: Engine;
	readonly el: HTMLElement;
	readonly folds: Folds;
}

/** Which groups are folded. It is saved with the workspace, under keys such as `lint/orphans`. */
export interface Folds {
	has(key: string): boolean;
	set(keys: readonly string[], folded: boolean): void;
}

export type SectionKind = new (context: SectionContext) => Section;
