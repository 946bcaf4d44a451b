import type { App } from "obsidian";
import type { Engine } from "../operations/engine";
import { person } from "../operations/operation";

/** Whatever is done from a command, a modal or the pane is recorded under this name. */
export const PERSON = person("Obsidian");

/** For a view that follows the vault, and so takes the watcher's word for what has changed. */
export const LIVE = { live: true };

/** What a command or a modal works with. */
export interface Workbench {
	readonly app: App;
	readonly engine: Engine;
}
