import { Notice } from "obsidian";
import type { OpenFiling } from "../../wiki/filing/filing";
import { openCapture } from "../capture/open-capture";
import { abortShown, confirmAbort } from "../modals/abort-ingest";
import { FormModal } from "../modals/form-modal";
import { reportFinalize } from "../modals/review/review-notice";
import { showWarnings } from "../modals/warnings";
import { explain, warn } from "../notices";
import { showPlaceholder } from "../pane/placeholder";
import type { Workbench } from "../person";
import { Sitting } from "./sitting";
import { Stepper, type Start } from "./stepper";

/** An open ingest: what it holds, where each thing is to go, and the two ways to end it. */
export class FilingModal extends FormModal {
	readonly #sitting: Sitting;
	readonly #start: Start;
	#stepper: Stepper | undefined;
	#leavesIngestOpen: boolean;

	constructor(bench: Workbench, filing: OpenFiling, start: Start) {
		super(bench.app, "Ingest");
		this.#start = start;
		this.#leavesIngestOpen = filing.ingest_id !== 0;

		this.#sitting = new Sitting(bench, filing, {
			onChange: () => this.#stepper?.onChoicesChanged(),
			onSaveFailure: (error) => warn(`Your latest choices are not saved. ${explain(error)}`),
		});
	}

	/** After Obsidian has made its own choice of focus. */
	override open(): void {
		super.open();
		this.#stepper?.start(this.#start);
	}

	override onOpen(): void {
		const { ingest_id, others, warnings } = this.#sitting.filing;
		const atWork = `${others.join(" and ")} opened this, and may still be at work.`;

		showWarnings(this.bodyEl, others.length > 0 ? [atWork, ...warnings] : warnings);

		if (ingest_id === 0) this.#drawEmpty();
		else this.#drawSteps();
	}

	override onClose(): void {
		if (this.#leavesIngestOpen) new Notice("The ingest is still open, and keeps your choices.");
	}

	#drawEmpty(): void {
		const { bench, filing } = this.#sitting;

		showPlaceholder(this.bodyEl.createDiv(), {
			icon: "inbox",
			title: "Nothing to ingest",
			text: `Capture a thought in ${filing.inbox}, or add a file to your sources.`,
		});

		this.startEl = this.addMainButton("Capture", () => {
			this.close();
			openCapture(bench);
		}).buttonEl;

		this.addCloseButton("Close");
	}

	#drawSteps(): void {
		const { buttonEl } = this.addMainButton("Finalize", () => this.#finalize());
		// It works from any step, but until the summary it is not what to press next.
		const onStep = (isSummary: boolean): void => buttonEl.toggleClass("mod-cta", isSummary);
		const stepper = (this.#stepper = new Stepper(this.bodyEl, this.#sitting, onStep));

		this.modalEl.addClass("sparks-filing");
		this.modalEl.addEventListener("keydown", (event) => stepper.onKey(event));
		this.addButton("Abort", () => this.#abort());
		this.addCloseButton("Finish later");
	}

	async #finalize(): Promise<void> {
		await this.#stepper?.settled();

		const result = await this.#sitting.finalize();

		this.#end();
		reportFinalize(this.#sitting.bench, result);
	}

	async #abort(): Promise<void> {
		const { bench, filing, hasChoices } = this.#sitting;

		if (hasChoices || filing.others.length > 0)
			return confirmAbort(bench, filing, () => this.#end());

		await abortShown(bench, filing.ingest_id);
		this.#end();
	}

	#end(): void {
		this.#leavesIngestOpen = false;
		this.close();
	}
}
