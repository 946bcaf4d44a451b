import { type ButtonComponent, Notice } from "obsidian";
import { undo } from "../../../operations/history";
import { SparksError } from "../../../vault/errors";
import type { ChangeSummary, UndoResult } from "../../../wiki/history/results";
import { announce, attempt } from "../../notices";
import { bylineOf, kindOf } from "../../pane/changes/change-wording";
import { PERSON, type Workbench } from "../../person";
import { FormModal } from "../form-modal";
import { openOnce } from "../open-modals";
import { drawUndoReport, summariseUndo } from "./undo-report";

export interface UndoOptions {
	/** Only this file of the change. */
	readonly path?: string;
	readonly onUndone?: () => unknown;
}

interface UndoJob extends UndoOptions {
	readonly change: ChangeSummary;
	run(dryRun: boolean): Promise<UndoResult>;
}

/** Lists what an undo would do, and does it if the person agrees. */
export function confirmUndo(
	{ app, engine }: Workbench,
	change: ChangeSummary,
	options: UndoOptions = {},
): Promise<void> {
	const job: UndoJob = {
		...options,
		change,
		run: (dry_run) => engine.run(undo, { id: change.id, path: options.path, dry_run }, PERSON),
	};

	return openOnce("undo", async () => {
		const plan = await job.run(true);

		if (plan.already_undone) new Notice("That has been undone already.");
		else new UndoModal(app, job, plan).open();
	});
}

class UndoModal extends FormModal {
	readonly #job: UndoJob;
	readonly #undoButton: ButtonComponent;
	readonly #closeButton: ButtonComponent;
	#shown: UndoResult;

	constructor(app: Workbench["app"], job: UndoJob, plan: UndoResult) {
		super(app, job.path === undefined ? "Undo this change?" : "Undo this file?");
		this.#job = job;
		this.#shown = plan;
		this.#undoButton = this.addMainButton("Undo", () => this.#undo());
		this.#closeButton = this.addCloseButton("Cancel");
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-undo");
		this.#show(this.#shown);

		// Not the main button, where a second Enter from the palette would undo it unseen.
		this.bodyEl.setAttr("tabindex", 0);
		this.startEl = this.bodyEl;
	}

	#show(result: UndoResult): void {
		const { change } = this.#job;
		const { restored, merged } = result.counts;
		const canUndo = result.dry_run === true && restored + merged > 0;
		const byline = `${kindOf(change).title} · ${bylineOf(change)}`;

		this.#shown = result;
		this.#undoButton.setDisabled(!canUndo).buttonEl.toggle(canUndo);
		this.#closeButton.setButtonText(canUndo ? "Cancel" : "Close");

		this.bodyEl.empty();
		this.bodyEl.createEl("p", { cls: "sparks-note", text: byline });

		if (result.dry_run && !canUndo) {
			this.bodyEl.createEl("p", { text: "Nothing here can be undone." });
		}

		drawUndoReport(this.bodyEl, result);
		this.bodyEl.scrollTop = 0;
	}

	async #undo(): Promise<void> {
		await this.#checkPlanHolds();

		const result = await this.#job.run(false);

		// A notice has no room to say which files were not simply restored, or why.
		if (result.counts.left_alone + result.counts.merged === 0) this.close();

		announce(summariseUndo(result), result);
		await attempt(() => this.#job.onUndone?.());

		this.setTitle("What the undo did");
		this.#show(result);
		if (this.bodyEl.isConnected) this.#closeButton.buttonEl.focus();
	}

	/** An agent may have written while the list stood open. What was not seen is not undone. */
	async #checkPlanHolds(): Promise<void> {
		const plan = await this.#job.run(true);
		if (fingerprint(plan) === fingerprint(this.#shown)) return;

		this.#show(plan);

		throw new SparksError(
			"conflict",
			"The files have changed, so nothing was undone. Look over the new list.",
		);
	}
}

function fingerprint({ files, captures_returned: captures }: UndoResult): string {
	return JSON.stringify([files, captures]);
}
