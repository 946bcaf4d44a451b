import { type App, ButtonComponent, Modal } from "obsidian";
import { explain, warn } from "../notices";
import { openModals } from "./open-modals";

/**
 * A modal with buttons that do something. If that fails, the modal stays open with what was entered
 * and says why. Mod+Enter presses the main button, and so does Enter in a one-line field.
 */
export abstract class FormModal extends Modal {
	protected readonly bodyEl: HTMLElement;
	/** Where the keyboard starts. It is focused after Obsidian has made its own choice. */
	protected startEl: HTMLElement | undefined;
	readonly #errorEl: HTMLElement;
	readonly #buttonsEl: HTMLElement;
	#busy = false;

	constructor(app: App, title: string) {
		super(app);
		this.setTitle(title);
		this.modalEl.addClass("sparks-modal");

		this.bodyEl = this.contentEl.createDiv("sparks-modal-body");
		this.#errorEl = this.contentEl.createDiv({ cls: "sparks-error", attr: { role: "alert" } });
		this.#buttonsEl = this.contentEl.createDiv("modal-button-container");
	}

	override open(): void {
		openModals.add(this);
		super.open();
		this.startEl?.focus({ preventScroll: true });

		// Obsidian's own choice of focus may have scrolled the first words out of sight.
		this.bodyEl.scrollTop = 0;
	}

	override close(): void {
		if (openModals.delete(this)) super.close();
	}

	protected addButton(text: string, action: () => unknown): ButtonComponent {
		return new ButtonComponent(this.#buttonsEl)
			.setButtonText(text)
			.onClick(() => this.#perform(action));
	}

	protected addMainButton(text: string, action: () => unknown): ButtonComponent {
		const button = this.addButton(text, action).setCta();

		this.scope.register(["Mod"], "Enter", () => {
			button.buttonEl.click();

			return false;
		});

		this.bodyEl.addEventListener("keydown", (event) => {
			// Enter also ends a composition, as in Japanese, and must not submit then.
			if (event.key !== "Enter" || event.isComposing) return;
			if (!(event.target as HTMLElement).matches("input[type=text]")) return;

			event.preventDefault();
			button.buttonEl.click();
		});

		return button;
	}

	protected addCloseButton(text: string): ButtonComponent {
		return this.addButton(text, () => this.close());
	}

	async #perform(action: () => unknown): Promise<void> {
		if (this.#busy) return;

		this.#setBusy(true);
		this.#errorEl.empty();

		try {
			await action();
		} catch (error) {
			this.#errorEl.setText(explain(error));

			// The modal may have been closed meanwhile, and a failure must not go unseen.
			if (!this.#errorEl.isConnected) warn(explain(error));
		} finally {
			this.#setBusy(false);
		}
	}

	#setBusy(busy: boolean): void {
		this.#busy = busy;
		this.#buttonsEl.setAttr("aria-busy", String(busy));
	}
}
