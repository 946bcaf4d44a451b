import type { KeymapEventListener, Modifier } from "obsidian";
import { guarded } from "../core/failures";

interface Handler {
	scope: Scope;
	modifiers: string | null;
	key: string | null;
	listener: KeymapEventListener;
}

const FLAGS = { Alt: "altKey", Ctrl: "ctrlKey", Meta: "metaKey", Shift: "shiftKey" } as const;

const flagOf = (modifier: Modifier) => FLAGS[modifier === "Mod" ? "Ctrl" : modifier];

export class Scope {
	#handlers: Handler[] = [];

	constructor(private readonly parent?: Scope) {}

	register(
		modifiers: Modifier[] | null,
		key: string | null,
		listener: KeymapEventListener,
	): Handler {
		const names = modifiers?.map((modifier) => (modifier === "Mod" ? "Ctrl" : modifier));
		const handler = { scope: this, modifiers: names?.sort().join(",") ?? null, key, listener };
		this.#handlers.push(handler);

		return handler;
	}

	unregister(handler: Handler): void {
		this.#handlers = this.#handlers.filter((other) => other !== handler);
	}

	/** Says whether a handler took the key. One that returns false also keeps it from the page. */
	handleKey(event: KeyboardEvent): boolean {
		const modifiers = Object.entries(FLAGS)
			.flatMap(([name, flag]) => (event[flag] ? [name] : []))
			.join(",");
		const handler = this.#handlers.find(
			(wanted) =>
				(wanted.modifiers ?? modifiers) === modifiers &&
				(wanted.key ?? event.key).toLowerCase() === event.key.toLowerCase(),
		);
		if (!handler) return this.parent?.handleKey(event) ?? false;

		if (
			guarded(() => handler.listener(event, { modifiers, key: event.key, vkey: event.key })) ===
			false
		) {
			event.preventDefault();
			event.stopPropagation();
		}

		return true;
	}
}

export class Keymap {
	#pushed: Scope[] = [];

	/** `baseScope` gives the scope that has the keys while none is pushed. */
	constructor(rootEl: HTMLElement, baseScope: () => Scope) {
		rootEl.addEventListener(
			"keydown",
			(event) => (this.#pushed.at(-1) ?? baseScope()).handleKey(event),
			true,
		);
	}

	static isModifier(event: MouseEvent | KeyboardEvent, modifier: Modifier): boolean {
		return event[flagOf(modifier)];
	}

	static isModEvent(event?: MouseEvent | KeyboardEvent | null): "tab" | "split" | "window" | false {
		if (event && "button" in event && event.button === 1) return "tab";
		if (!event?.ctrlKey) return false;
		if (!event.altKey) return "tab";

		return event.shiftKey ? "window" : "split";
	}

	pushScope(scope: Scope): void {
		this.#pushed.push(scope);
	}

	popScope(scope: Scope): void {
		this.#pushed = this.#pushed.filter((other) => other !== scope);
	}
}

/** Makes the event for a chord such as "Mod+Enter". */
export function keyEvent(chord: string): KeyboardEvent {
	const modifiers = chord.split("+");
	const key = modifiers.pop();
	const flags = Object.fromEntries(
		modifiers.map((modifier) => [flagOf(modifier as Modifier), true]),
	);

	return new KeyboardEvent("keydown", { key, ...flags, bubbles: true, cancelable: true });
}
