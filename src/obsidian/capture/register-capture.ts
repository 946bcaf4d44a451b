import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";

export function registerCapture(_plugin: Plugin, _runtime: Runtime): void {}
