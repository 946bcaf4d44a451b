import { ButtonComponent, Platform, setIcon } from "obsidian";
import { remarkEntry } from "../../markdown/captures/remark";
import { SparksError } from "../../vault/errors";
import { stemOf } from "../../vault/paths";
import { clip, count } from "../../vault/wording";
import { offerAction } from "../action-notice";
import { FormModal } from "../modals/form-modal";
import { copy } from "../notices";
import type { CaptureDesk } from "./desk";
import type { CaptureDraft, Passage } from "./draft";

/** `done` leaves nothing behind, and `kept` a draft. Another draft is one that the person turned to. */
export type Outcome = "done" | "kept" | CaptureDraft;

const LISTED_DRAFTS = 3;
const BLANK = /^[\s\p{Cc}]*$/u;

const WORDING = {
	typed: { title: "Quick capture", prompt: "A thought, a link, a quote, a task…" },
	file: { title: "Capture to inbox", prompt: "" },
	link: { title: "Capture from a link", prompt: "" },
	remark: { title: "Note for my agent", prompt: "What should your agent know or do about this?" },
};

/** Every key press is kept as a draft, so closing it in any way loses nothing. */
export class CaptureModal extends FormModal {
	readonly #desk: CaptureDesk;
	readonly #draft: CaptureDraft;
	readonly #onClosed: (outcome: Outcome) => void;
	readonly #textEl = createEl("textarea", "sparks-capture-text");
	#turnedTo: CaptureDraft | undefined;

	constructor(desk: CaptureDesk, draft: CaptureDraft, onClosed: (outcome: Outcome) => void) {
		super(desk.app, WORDING[draft.kind].title);
		this.#desk = desk;
		this.#draft = draft;
		this.#onClosed = onClosed;
	}

	override onOpen(): void {
		const { kind, text, passage, hint } = this.#draft;
		const { title, prompt } = WORDING[kind];

		this.modalEl.addClass("sparks-capture");

		if (kind === "link") this.#drawCaution();
		if (passage) this.#drawPassage(passage);

		this.#textEl.value = text;
		this.#textEl.setAttrs({ "aria-label": title, placeholder: prompt, rows: passage ? 3 : 7 });
		this.#textEl.addEventListener("input", () => this.#keep());
		this.bodyEl.append(this.#textEl);
		this.startEl = this.#textEl;

		// What arrived is read from its start, and a remark on a file follows its link.
		if (kind === "link") this.#textEl.setSelectionRange(0, 0);
		if (kind === "file") this.#textEl.setSelectionRange(text.search(/$/m), text.search(/$/m));
		if (hint) this.bodyEl.createEl("p", { cls: "sparks-note", text: hint });

		if (kind === "typed") {
			this.#drawWaiting();
			this.#drawOtherDrafts();
		}

		this.#addButtons();
	}

	override onClose(): void {
		const isKept = this.#desk.drafts.items.some(({ id }) => id === this.#draft.id);

		this.#onClosed(this.#turnedTo ?? (isKept ? "kept" : "done"));
	}

	#addButtons(): void {
		const { buttonEl } = this.addMainButton("Capture", () => this.#capture());

		this.addButton("Discard", () => this.#discard());

		if (Platform.isMobile) return;

		buttonEl.before(
			createSpan({
				cls: "sparks-note sparks-capture-keys",
				text: `${Platform.isMacOS ? "⌘" : "Ctrl"}+Enter to capture`,
			}),
		);
	}

	#drawCaution(): void {
		const { text } = this.#draft;
		const boxEl = this.bodyEl.createDiv("sparks-warning");
		const size = `${count(text.split("\n").length, "line")}, ${count(text.length, "character")}`;

		setIcon(boxEl.createSpan(), "link");
		boxEl.createSpan({
			text: `A link sent this (${size}). Your agent reads the inbox, so capture it only if you expected it.`,
		});
	}

	#drawPassage({ path, text }: Passage): void {
		const figureEl = this.bodyEl.createEl("figure", "sparks-capture-passage");

		figureEl.createEl("blockquote", { text: clip(text, 400) });
		figureEl.createEl("figcaption", { cls: "sparks-note", text: stemOf(path) });
	}

	#drawWaiting(): void {
		const { waiting, cause } = this.#desk.outbox;
		if (waiting.length === 0 || !cause) return;

		const rowEl = this.bodyEl.createDiv("sparks-capture-aside");
		const texts = waiting.map(({ text }) => text).join("\n\n---\n\n");

		rowEl.createSpan({
			text: `Kept on this device: ${count(waiting.length, "capture")}. ${cause}`,
		});
		new ButtonComponent(rowEl).setButtonText("Copy").onClick(() => copy(texts, "what is waiting"));
	}

	#drawOtherDrafts(): void {
		const others = this.#desk.drafts.items.filter(({ id }) => id !== this.#draft.id);

		for (const draft of others.slice(-LISTED_DRAFTS)) {
			const rowEl = this.bodyEl.createDiv("sparks-capture-aside");
			const label = `${draft.kind === "link" ? "From a link" : "Draft"}: ${clip(draft.text, 80)}`;

			rowEl.createSpan({ cls: "sparks-capture-excerpt", text: label });

			new ButtonComponent(rowEl).setButtonText("Open").onClick(() => {
				this.#turnedTo = draft;
				this.close();
			});
		}
	}

	#keep(): void {
		const text = this.#textEl.value;

		if (text.trim() === "") this.#desk.drafts.remove(this.#draft.id);
		else this.#desk.drafts.put({ ...this.#draft, text });
	}

	#capture(): void {
		const { passage, time } = this.#draft;
		const text = this.#textEl.value;

		// The inbox would never take it, and it would hold up every capture behind it in the outbox.
		if (BLANK.test(text)) throw new SparksError("invalid_input", "Write something first.");

		void this.#desk.outbox.send(passage ? remarkEntry(passage, text) : text, time);
		this.#finish();
	}

	/** The button is next to Capture, and a thumb can miss. */
	#discard(): void {
		const draft = { ...this.#draft, text: this.#textEl.value };

		this.#finish();
		if (draft.text.trim() !== "")
			offerAction("Discarded.", "Restore", () => this.#desk.offer(draft));
	}

	#finish(): void {
		this.#desk.drafts.remove(this.#draft.id);
		this.close();
	}
}
