import type { App } from "obsidian";
import type { Engine } from "../operations/engine";
import { person } from "../operations/operation";

/** Whatever is done from a command, a modal or the pane is recorded under this name. */
export const PERSON = person("Obsidian");

/** What a command or a modal works with. */
export interface Workbench {
	readonly app: App;
	readonly engine: Engine;
}
