import { type App, type ButtonComponent, setIcon } from "obsidian";
import { FormModal } from "../modals/form-modal";
import { copy } from "../notices";
import { ASSUMPTIONS } from "./assumptions";
import { reportOf, summaryOf } from "./report";
import { type Outcome, runSelfCheck } from "./run-self-check";

const SIGNS = {
	passed: { icon: "check", name: "Passed" },
	failed: { icon: "circle-x", name: "Failed" },
	skipped: { icon: "minus", name: "Skipped" },
};

/** Closing it ends a run, and so does unloading the plugin, which closes it. */
export class SelfCheckModal extends FormModal {
	readonly #version: string;
	readonly #closed = new AbortController();
	readonly #statusEl: HTMLElement;
	readonly #mainButton: ButtonComponent;
	#listEl: HTMLElement | undefined;
	#report: string | undefined;

	constructor(app: App, version: string) {
		super(app, "Self-check");
		this.#version = version;
		this.modalEl.addClass("sparks-self-check");

		this.#statusEl = this.bodyEl.createEl("p", {
			text: "This tests what the plugin assumes about Obsidian, here on this device. It makes a scratch folder and opens one tab for a few seconds, and then removes both. Your notes are not touched.",
			attr: { role: "status" },
		});

		// A run is not awaited, since no button works until an action ends, and Close must.
		this.#mainButton = this.addMainButton("Run", () =>
			this.#report === undefined ? void this.#run() : copy(this.#report, "the report"),
		);
		this.startEl = this.#mainButton.buttonEl;
		this.addCloseButton("Close");
	}

	override onClose(): void {
		this.#closed.abort();
	}

	async #run(): Promise<void> {
		const { signal } = this.#closed;

		this.#statusEl.setText("Checking…");
		this.bodyEl.setAttr("tabindex", 0);
		this.bodyEl.focus();
		this.#mainButton.setDisabled(true);

		const outcomes = await runSelfCheck(this.app, ASSUMPTIONS, {
			signal,
			onOutcome: (outcome) => this.#draw(outcome).scrollIntoView({ block: "nearest" }),
		});

		if (!signal.aborted) this.#conclude(outcomes);
	}

	#conclude(outcomes: readonly Outcome[]): void {
		const failed = outcomes.filter(({ verdict }) => verdict === "failed");
		const advice =
			failed.length > 0 ? "Please paste the report into a bug." : "All is as expected.";

		this.#report = reportOf(outcomes, this.#version);
		this.#statusEl.setText(
			`${summaryOf(outcomes)}. ${advice} The report holds nothing of your vault.`,
		);

		this.#listEl?.empty();
		for (const outcome of new Set([...failed, ...outcomes])) this.#draw(outcome);

		this.bodyEl.scrollTop = 0;
		this.#mainButton.setButtonText("Copy report").setDisabled(false).buttonEl.focus();
	}

	#draw({ title, verdict, detail }: Outcome): HTMLElement {
		const { icon, name } = SIGNS[verdict];
		const rowEl = (this.#listEl ??= this.bodyEl.createEl("ul")).createEl("li", `mod-${verdict}`);

		setIcon(
			rowEl.createDiv({ cls: "sparks-icon", attr: { role: "img", "aria-label": name } }),
			icon,
		);

		const textEl = rowEl.createDiv({ text: title });

		if (detail) textEl.createDiv({ cls: "sparks-note", text: detail });

		return rowEl;
	}
}
