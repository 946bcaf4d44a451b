import { guarded } from "./failures";

type Listener = (...data: never[]) => unknown;

export interface EventRef {
	source: Events;
	name: string;
	callback: Listener;
	context: unknown;
}

export class Events {
	#refs: EventRef[] = [];

	on(name: string, callback: Listener, context?: unknown): EventRef {
		const ref = { source: this, name, callback, context };
		this.#refs = [...this.#refs, ref];

		return ref;
	}

	off(name: string, callback: Listener): void {
		this.#refs = this.#refs.filter((ref) => ref.name !== name || ref.callback !== callback);
	}

	offref(ref: EventRef): void {
		this.#refs = this.#refs.filter((other) => other !== ref);
	}

	trigger(name: string, ...data: unknown[]): void {
		for (const ref of this.#refs) {
			if (ref.name === name) this.tryTrigger(ref, data);
		}
	}

	tryTrigger(ref: EventRef, data: unknown[]): void {
		guarded(() => Reflect.apply(ref.callback, ref.context, data));
	}
}
