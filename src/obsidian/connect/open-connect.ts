import type { App } from "obsidian";

/** Opens the dialog that connects an agent. */
export function openConnect(_app: App): void {}
