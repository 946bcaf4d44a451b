import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";

export function registerSelfCheck(_plugin: Plugin, _runtime: Runtime): void {}
