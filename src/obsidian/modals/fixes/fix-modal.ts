import type { App } from "obsidian";
import { SparksError } from "../../../vault/errors";
import { count } from "../../../vault/wording";
import type { FixReport } from "../../../wiki/fixes/results";
import type { CommitResult } from "../../../wiki/git/results";
import { announce } from "../../notices";
import { FormModal } from "../form-modal";
import { drawEdits } from "./edit-list";

export interface FixJob {
	readonly title: string;
	run(dryRun: boolean): Promise<FixOutcome>;
}

export interface FixOutcome extends Partial<FixReport>, CommitResult {
	/** The issues that are left. */
	readonly total: number;
}

/** Shows what a fix would change, and makes those changes when the person agrees. */
export class FixModal extends FormModal {
	readonly #job: FixJob;
	#plan: FixOutcome;

	constructor(app: App, job: FixJob, plan: FixOutcome) {
		super(app, job.title);
		this.#job = job;
		this.#plan = plan;
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-wide", "sparks-fixes");
		this.addMainButton("Apply", () => this.#apply());
		this.addCloseButton("Cancel");
		this.#draw();

		// Not the main button, where a second Enter from the palette would apply it unseen.
		this.bodyEl.setAttr("tabindex", 0);
		this.startEl = this.bodyEl;
	}

	#draw(): void {
		this.bodyEl.empty();
		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: `This fixes ${extentOf(this.#plan)}. Nothing is changed until you apply it.`,
		});

		drawEdits(this.bodyEl, this.#plan.edits ?? []);
		this.bodyEl.scrollTop = 0;
	}

	async #apply(): Promise<void> {
		await this.#checkPlanHolds();

		const result = await this.#job.run(false);

		this.close();
		announce(`Fixed ${extentOf(result)}.`, result);
	}

	/** An agent may have written while the preview stood open. What was not seen is not applied. */
	async #checkPlanHolds(): Promise<void> {
		const plan = await this.#job.run(true);
		if (fingerprint(plan) === fingerprint(this.#plan)) return;

		this.#plan = plan;
		this.#draw();

		throw new SparksError(
			"conflict",
			"The notes have changed, so nothing was applied. Look over the new preview, and apply again.",
		);
	}
}

function extentOf({ fixed = 0, fixed_files: files = 0 }: FixOutcome): string {
	return `${count(fixed, "issue")} in ${count(files, "file")}`;
}

/** An edit that has only moved to another line is still the one that was agreed to. */
function fingerprint({ edits = [] }: FixOutcome): string {
	return JSON.stringify(edits.map(({ path, before, after }) => [path, before, after]));
}
