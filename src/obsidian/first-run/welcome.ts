import type { Plugin } from "obsidian";
import type { Runtime } from "../runtime";

export async function welcome(_plugin: Plugin, _runtime: Runtime): Promise<void> {}
