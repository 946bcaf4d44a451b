import { onTestFinished } from "vitest";
import { launch, type LaunchOptions } from "../node/launch";

/** An app that stops when the test ends. It has no plugin unless it is given one. */
export async function launchForTest(options: LaunchOptions = {}) {
	const obsidian = await launch({ plugin: false, ...options });
	onTestFinished(() => obsidian.stop());

	return obsidian;
}

/** A `main.js` whose `onload` is this code, with the module in scope as `obsidian`. */
export function pluginThatRuns(code: string) {
	return {
		code: `const obsidian = require("obsidian");
			exports.default = class extends obsidian.Plugin { async onload() { ${code} } };`,
	};
}
