import type { EventRef } from "./events";
import { guarded } from "./failures";

export class Component {
	#loaded = false;
	#children: Component[] = [];
	#cleanups: (() => unknown)[] = [];

	/** Gives back what `onload` does, so that the app can wait for a plugin. */
	load(): unknown {
		if (this.#loaded) return;
		this.#loaded = true;

		const loading = this.onload();
		for (const child of [...this.#children]) child.load();

		return loading;
	}

	/** Nothing that this calls is awaited. */
	unload(): void {
		if (!this.#loaded) return;
		this.#loaded = false;

		for (const child of this.#children.splice(0).reverse()) child.unload();
		for (const cleanup of this.#cleanups.splice(0).reverse()) guarded(cleanup);
		guarded(() => this.onunload());
	}

	onload(): void | Promise<void> {}

	onunload(): void {}

	addChild<T extends Component>(child: T): T {
		this.#children.push(child);
		if (this.#loaded) child.load();

		return child;
	}

	removeChild<T extends Component>(child: T): T {
		this.#children = this.#children.filter((other) => other !== child);
		child.unload();

		return child;
	}

	register(cleanup: () => unknown): void {
		this.#cleanups.push(cleanup);
	}

	registerEvent(ref: EventRef): void {
		this.register(() => ref.source.offref(ref));
	}

	registerDomEvent(
		target: EventTarget,
		type: string,
		listener: EventListener,
		options?: boolean | AddEventListenerOptions,
	): void {
		target.addEventListener(type, listener, options);
		this.register(() => target.removeEventListener(type, listener, options));
	}

	registerInterval(id: number): number {
		this.register(() => window.clearInterval(id));

		return id;
	}
}
