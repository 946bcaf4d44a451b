import type { App } from "../app";
import { guarded } from "../core/failures";
import { unimplemented } from "../core/unimplemented";
import { Scope } from "./keymap";

const FOCUSABLE =
	":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";

export class Modal {
	scope = new Scope();
	containerEl = createDiv("modal-container mod-dim");
	modalEl: HTMLElement;
	titleEl: HTMLElement;
	contentEl: HTMLElement;
	shouldRestoreSelection = true;

	#focusedBefore: Element | null = null;
	#afterClose?: () => unknown;

	constructor(public app: App) {
		this.containerEl.createDiv("modal-bg").addEventListener("click", () => this.close());
		this.modalEl = this.containerEl.createDiv({ cls: "modal", attr: { tabindex: -1 } });
		this.modalEl.createDiv("modal-close-button").addEventListener("click", () => this.close());
		this.titleEl = this.modalEl.createDiv("modal-header").createDiv("modal-title");
		this.contentEl = this.modalEl.createDiv("modal-content");

		this.scope.register([], "Escape", () => (this.close(), false));
		this.scope.register(null, "Tab", (event) => this.#keepFocusInside(event));
	}

	open(): void {
		if (this.containerEl.isConnected) return;

		this.#focusedBefore = document.activeElement;
		this.app.frame.rootEl.append(this.containerEl);
		this.app.keymap.pushScope(this.scope);
		guarded(() => this.onOpen());

		if (this.modalEl.contains(document.activeElement)) return;
		(
			this.modalEl.querySelector<HTMLElement>("[autofocus]") ??
			this.modalEl.findAll(FOCUSABLE)[0] ??
			this.modalEl
		).focus();
	}

	close(): void {
		if (!this.containerEl.isConnected) return;

		this.app.keymap.popScope(this.scope);
		this.containerEl.remove();
		if (this.shouldRestoreSelection) (this.#focusedBefore as HTMLElement | null)?.focus();

		guarded(() => this.onClose());
		guarded(() => this.#afterClose?.());
	}

	onOpen(): Promise<void> | void {}

	onClose(): void {}

	setTitle(title: string): this {
		this.titleEl.setText(title);
		return this;
	}

	setContent(content: string | DocumentFragment): this {
		this.contentEl.setText(content);
		return this;
	}

	setCloseCallback(callback: () => unknown): this {
		this.#afterClose = callback;
		return this;
	}

	#keepFocusInside({ shiftKey }: KeyboardEvent): boolean {
		const stops = this.modalEl.findAll(FOCUSABLE).filter((el) => el.checkVisibility?.() ?? true);
		if (shiftKey) stops.reverse();

		const focused = document.activeElement;
		if (this.modalEl.contains(focused) && focused !== this.modalEl && focused !== stops.at(-1))
			return true;

		stops[0]?.focus();

		return false;
	}
}

unimplemented(Modal, "onHistoryBack");
