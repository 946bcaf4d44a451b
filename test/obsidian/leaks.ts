// What a plugin on the Node stand-in has taken hold of, and not let go.
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** Frames that only pass a call on. Whoever is behind them made it. */
const GO_BETWEENS = /leaks\.ts|core\/component\.ts|node\/renderer\.ts/;

/** From now until the test ends. The result lists what is still held. */
export function watchForLeaks({ app, rootEl }, bridgeUrl: string) {
	const events = watchEvents([app.vault, app.metadataCache, app.workspace]);
	const listeners = watchDomListeners();
	const timers = watchTimers();
	const portsBefore = messagePorts();

	return async () => {
		const held = [
			...events(),
			...listeners(),
			...timers(),
			...rootEl.findAll("[class*='sparks-'], .modal").map((el) => `element: ${el.className}`),
			...app.workspace
				.getLeavesOfType("sparks")
				.filter((leaf) => !leaf.isDeferred)
				.map(() => "view"),
			...app.workspace.editorExtensions.map(() => "editor extension"),
			...[...app.palette.byId.keys()].filter((id) => id.startsWith("sparks:")),
		];

		// A closed message port is given up a turn of the event loop later, which this takes.
		const isListening = await accepts(Number(new URL(bridgeUrl).port));

		if (messagePorts() > portsBefore) held.push("message port");
		if (isListening) held.push("listening port");

		return held;
	};
}

function isPluginCalling(): boolean {
	const frames = new Error().stack.split("\n").slice(1);

	return frames.find((frame) => !GO_BETWEENS.test(frame))?.includes("plugin:main.js");
}

/** `after` is told of each call, with its result. */
function follow(owner, name, after) {
	const original = owner[name];

	owner[name] = function (...args) {
		const result = original.apply(this, args);

		after.call(this, args, result);

		return result;
	};

	onTestFinished(() => void (owner[name] = original));
}

function watchEvents(sources) {
	const refs = new Set();

	for (const source of sources) {
		follow(source, "on", (_args, ref) => isPluginCalling() && refs.add(ref));
		follow(source, "offref", ([ref]) => refs.delete(ref));
	}

	return () => [...refs].map(({ name }) => `event: ${name}`);
}

/** A listener on an element that has left the page goes with it. */
function watchDomListeners() {
	const { prototype } = window.EventTarget;
	const captures = (options) => Boolean(options?.capture ?? options === true);
	let added = [];

	follow(prototype, "addEventListener", function ([type, listener, options]) {
		if (isPluginCalling()) added.push({ target: this, type, listener, capture: captures(options) });
	});

	follow(prototype, "removeEventListener", function ([type, listener, options]) {
		added = added.filter(
			(each) =>
				each.target !== this ||
				each.type !== type ||
				each.listener !== listener ||
				each.capture !== captures(options),
		);
	});

	return () =>
		added
			.filter(({ target }) => target.isConnected ?? true)
			.map(({ type }) => `DOM listener: ${type}`);
}

function watchTimers() {
	const pending = new Map();
	const { setTimeout } = window;

	onTestFinished(() => void (window.setTimeout = setTimeout));
	window.setTimeout = (callback, ...rest) => {
		const id = setTimeout(() => (pending.delete(id), callback()), ...rest);

		return id;
	};

	for (const kind of ["setTimeout", "setInterval"]) {
		follow(
			window,
			kind,
			([, delay], id) => isPluginCalling() && pending.set(id, `${kind}: ${delay}`),
		);
	}

	for (const kind of ["clearTimeout", "clearInterval"]) {
		follow(window, kind, ([id]) => pending.delete(id));
	}

	return () => [...pending.values()];
}

function messagePorts(): number {
	return process.getActiveResourcesInfo().filter((kind) => kind === "MessagePort").length;
}

function accepts(port: number): Promise<boolean> {
	return new Promise((resolve) => {
		const socket = connect(port, "127.0.0.1", () => (socket.destroy(), resolve(true)));

		socket.on("error", () => resolve(false));
	});
}
