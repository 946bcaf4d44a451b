// The entry point of the page.
import { setup } from "obsidian-test-mocks/setup";
import { Device } from "../core/device";
import { PDF_JS_FOLDER, providePdfJs } from "../core/pdf-js";
import { describePlatform } from "../core/platform";
import { MemoryDisk } from "../files/memory-disk";
import { Outside } from "../files/outside";
import { type PluginClass, RunningApp } from "../running-app";
import { installDomHelpers } from "../ui/dom-helpers";
import { installNodeGlobals, nodeModules } from "./desktop/node-modules";
import type { PageSetup } from "./serve";
import { addShell } from "./shell";

function evaluate(code: string, require: (id: string) => unknown): PluginClass {
	const module = { exports: {} as { default?: PluginClass } };
	const script = document.createElement("script");
	script.text = `window.runPlugin = function (require, module, exports) {${code}\n};\n//# sourceURL=plugin:main.js`;
	document.head.append(script);
	Reflect.get(window, "runPlugin")(require, module, module.exports);

	return module.exports.default ?? (module.exports as PluginClass);
}

async function importPdfJs(): Promise<unknown> {
	const pdfJs = await import("/lib/pdfjs/build/pdf.min.mjs");

	pdfJs.GlobalWorkerOptions.workerSrc = `${PDF_JS_FOLDER}build/pdf.worker.min.mjs`;

	return pdfJs;
}

async function boot(): Promise<void> {
	const { files, code, manifest, start, lag, theme, platform }: PageSetup = await (
		await fetch("setup.json")
	).json();
	const isPhone = matchMedia("(max-width: 600px)").matches;

	installDomHelpers(setup);
	providePdfJs(importPdfJs);
	document.body.addClass(`theme-${theme}`);
	document.body.toggleClass(["is-mobile", "is-phone"], isPhone);

	const disk = new MemoryDisk();
	for (const [path, base64] of Object.entries(files)) {
		new Outside(disk).write(
			path,
			Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
		);
	}

	const node = platform === "desktop" ? nodeModules("Vault") : {};
	if (platform === "desktop") installNodeGlobals();

	const standIn = new RunningApp({
		disk,
		manifest,
		lag: lag ?? undefined,
		device: new Device(),
		faults: {},
		platform: describePlatform(platform, isPhone),
		rootEl: document.body,
		timers: window,
		loadPlugin: (require) => evaluate(code, (id) => node[id] ?? require(id)),
	});

	Object.assign(window, { standIn });
	await addShell(standIn, isPhone);
	await standIn.start(start);
}

Object.assign(window, { booted: boot() });
