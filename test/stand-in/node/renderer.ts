import * as http from "node:http";
import { createRequire, isBuiltin } from "node:module";
import { compileFunction } from "node:vm";
import { guarded } from "../core/failures";
import type { PlatformName } from "../core/platform";
import type { PluginClass } from "../running-app";
import { sharedWindow } from "./dom";
import { browserFetch, BrowserRequest, ORIGIN } from "./web-requests";

const nodeRequire = createRequire(import.meta.url);

const NODE_ONLY = ["Buffer", "process", "global", "setImmediate", "clearImmediate"];

/** The globals that one app's plugin sees: Electron's, or a phone's. Closing it ends their work. */
export class Renderer {
	readonly window: Window;

	readonly #isDesktop: boolean;
	readonly #globals: Record<string, unknown>;
	readonly #timers = new Set<number>();
	readonly #ports = new Set<WeakRef<MessagePort>>();
	readonly #servers = new Set<http.Server>();
	#closed = false;

	constructor(platform: PlatformName, indexedDB: IDBFactory) {
		const dom = sharedWindow();
		const clear = (id: number) => {
			this.#timers.delete(id);
			dom.clearTimeout(id);
		};

		this.#isDesktop = platform === "desktop";
		this.#globals = {
			indexedDB,
			setTimeout: this.#timer("setTimeout"),
			setInterval: this.#timer("setInterval"),
			clearTimeout: clear,
			clearInterval: clear,
			MessageChannel: this.#messageChannel(),
			Request: BrowserRequest,
			fetch: browserFetch,
			// Node has these too, but the DOM accepts only its own.
			Event: dom.Event,
			CustomEvent: dom.CustomEvent,
			EventTarget: dom.EventTarget,
			navigator: dom.navigator,
			location: Object.defineProperty(new URL(`${ORIGIN}/index.html`), "origin", { value: ORIGIN }),
			...(this.#isDesktop
				? { process: electronProcess() }
				: Object.fromEntries(NODE_ONLY.map((name) => [name, undefined]))),
		};

		this.window = windowOver(this.#globals, dom);
		for (const name of [
			"window",
			"self",
			"globalThis",
			"activeWindow",
			...(this.#isDesktop ? ["global"] : []),
		]) {
			this.#globals[name] = this.window;
		}
	}

	/** Evaluates a bundle as Obsidian does. It is given no way to `import()`, so that rejects. */
	evaluate(code: string, requireShared: (id: string) => unknown): PluginClass {
		const module = { exports: {} as { default?: PluginClass } };
		const require = (id: string) =>
			this.#isDesktop && isBuiltin(id) ? this.#builtin(id) : requireShared(id);
		const scope = {
			...this.#domOnlyGlobals(),
			...this.#globals,
			require,
			module,
			exports: module.exports,
		};

		Reflect.apply(compiled(code, Object.keys(scope)), undefined, Object.values(scope));

		return module.exports.default ?? (module.exports as PluginClass);
	}

	close(): void {
		this.#closed = true;

		for (const id of this.#timers) this.window.clearTimeout(id);
		for (const port of this.#ports) port.deref()?.close();
		for (const server of this.#servers) server.close().closeAllConnections();
	}

	/** Names such as `localStorage`, which a script can use without `window.` in front. */
	#domOnlyGlobals(): Record<string, unknown> {
		const names = Object.keys(sharedWindow()).filter(
			(name) => /^[a-z]\w*$/.test(name) && !(name in globalThis),
		);

		return Object.fromEntries(names.map((name) => [name, Reflect.get(this.window, name)]));
	}

	#builtin(id: string): unknown {
		if (id !== "http" && id !== "node:http") return nodeRequire(id);

		const createServer = (...args: Parameters<typeof http.createServer>) => {
			const server = http.createServer(...args);
			this.#servers.add(server);

			return server.on("listening", () => this.#closed && server.close());
		};

		return { ...nodeRequire(id), createServer };
	}

	/** jsdom's timers give numbers, as Electron's do, and follow a test's fake clock. */
	#timer(kind: "setTimeout" | "setInterval") {
		return (
			callback: (...args: unknown[]) => unknown,
			delay?: number,
			...args: unknown[]
		): number => {
			if (this.#closed) return 0;

			const id = (sharedWindow() as Window)[kind](() => {
				if (kind === "setTimeout") this.#timers.delete(id);
				guarded(() => callback(...args));
			}, delay);
			this.#timers.add(id);

			return id;
		};
	}

	/** Node's ports would keep the process alive. */
	#messageChannel() {
		const track = (port: MessagePort) =>
			this.#closed ? port.close() : this.#ports.add(new WeakRef(port));

		return class extends MessageChannel {
			constructor() {
				super();
				track(this.port1);
			}
		};
	}
}

const compilations = new Map<string, { code: string; run: ReturnType<typeof compileFunction> }>();

/** Each run of the function makes all of a bundle's state anew, so only the parsing is shared. */
function compiled(code: string, globals: string[]) {
	const key = globals.join();

	if (compilations.get(key)?.code !== code) {
		// The inner function lets the bundle declare names that the globals also have.
		const source = `(function () {${code}\n})()`;

		compilations.set(key, {
			code,
			run: compileFunction(source, globals, { filename: "plugin:main.js" }),
		});
	}

	return compilations.get(key)!.run;
}

/** A global object that has its own names first, then Node's, then the DOM's. */
function windowOver(own: Record<string, unknown>, dom: Window): Window {
	return new Proxy(own, {
		has: (_, name) => name in own || name in globalThis || name in dom,
		get(_, name) {
			if (name in own) return Reflect.get(own, name);
			if (name in globalThis) return Reflect.get(globalThis, name);

			const value = Reflect.get(dom, name);

			return typeof value === "function" ? value.bind(dom) : value;
		},
	}) as unknown as Window;
}

/** Libraries look at these to tell Electron's window from Node. */
function electronProcess(): NodeJS.Process {
	const marks = { type: "renderer", versions: { ...process.versions, electron: "43.0.0" } };

	return new Proxy(process, {
		get: (_, name) => Reflect.get(Object.hasOwn(marks, name) ? marks : process, name),
	});
}
