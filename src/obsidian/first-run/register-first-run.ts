import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";

export function registerFirstRun(_plugin: Plugin, _runtime: Runtime): void {}
