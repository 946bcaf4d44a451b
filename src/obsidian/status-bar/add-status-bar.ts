import type { Plugin } from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import type { Runtime } from "../runtime";

export function addStatusBar(_plugin: Plugin, _runtime: Runtime, _bridge: BridgeSwitch): void {}
