import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";

export function registerFindingMarks(_plugin: Plugin, _runtime: Runtime): void {}
