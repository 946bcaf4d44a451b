import { createRequire } from "node:module";
import * as fakeIndexedDb from "fake-indexeddb";
import { reportFailure } from "../core/failures";
import { installDomHelpers } from "../ui/dom-helpers";

const require = createRequire(import.meta.url);

const LOWER_CASE_GLOBALS = [
	"window",
	"document",
	"navigator",
	"getComputedStyle",
	"getSelection",
	"requestAnimationFrame",
	"cancelAnimationFrame",
];

let shared: Window & typeof globalThis;

/**
 * Gives this process a DOM, once. It shares Node's realm, so that there is only one `Uint8Array`,
 * as in Electron. Globals that Node already has are left alone.
 */
export function sharedWindow(): typeof shared {
	if (shared) return shared;

	const { JSDOM, VirtualConsole } = require("jsdom");
	const virtualConsole = new VirtualConsole().on("jsdomError", (error: Error) =>
		reportFailure(error.cause ?? error),
	);
	shared = new JSDOM("<!doctype html><body class='theme-light'>", {
		url: "http://localhost/",
		pretendToBeVisual: true,
		virtualConsole,
	}).window;

	const classes = Object.getOwnPropertyNames(shared).filter((name) => /^[A-Z]/.test(name));
	for (const name of [...classes, ...LOWER_CASE_GLOBALS]) {
		if (!(name in globalThis)) Reflect.set(globalThis, name, Reflect.get(shared, name));
	}

	// IDBRequest, IDBKeyRange and the rest. The databases themselves belong to a device.
	// Imported as their factory is, since a required copy's key ranges would be refused by it.
	for (const [name, value] of Object.entries(fakeIndexedDb)) {
		if (name.startsWith("IDB")) Reflect.set(globalThis, name, value);
	}

	addWhatJsdomLacks();
	installDomHelpers(require("obsidian-test-mocks/setup").setup);
	fitHelpersToJsdom();

	return shared;
}

/** jsdom lays nothing out, and has no clipboard, channels or hashing. */
function addWhatJsdomLacks(): void {
	Object.assign(shared, { MessageChannel, structuredClone });
	Object.defineProperty(shared, "crypto", { value: crypto });

	Element.prototype.scrollIntoView = () => {};
	Range.prototype.getClientRects = () => document.body.getClientRects();
	Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
	shared.scrollBy = () => {};

	let copied = "";
	const clipboard = {
		readText: async () => copied,
		writeText: async (text: string) => void (copied = text),
	};
	Object.defineProperty(shared.navigator, "clipboard", { value: clipboard });
}

function fitHelpersToJsdom(): void {
	// The helper would make Node's kind of event, which the DOM refuses.
	HTMLElement.prototype.trigger = function (type: string) {
		this.dispatchEvent(new shared.Event(type, { bubbles: true, cancelable: true }));
	};

	// The helper would ask for a layout.
	HTMLElement.prototype.isShown = function () {
		if (this.style.display === "none" || this.hasClass("is-sidedock-collapsed")) return false;

		return this.parentElement?.isShown() ?? this.isConnected;
	};
}
