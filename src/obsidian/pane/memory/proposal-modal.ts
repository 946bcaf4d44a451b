import type { ButtonComponent } from "obsidian";
import type { Review } from "../../../memory/proposals/proposals";
import { approve, review } from "../../../operations/proposals";
import { toFailure } from "../../../vault/errors";
import { FormModal } from "../../modals/form-modal";
import { openOnce } from "../../modals/open-modals";
import { announce } from "../../notices";
import { openNote } from "../../open-note";
import { PERSON, type Workbench } from "../../person";
import { drawProposal, titleOf } from "./draw-proposal";
import { confirmDismiss } from "./memory-actions";

/** Shows all of a proposal, and saves or drops it as the person says. */
export function openProposal(bench: Workbench, id: string): Promise<void> {
	return openOnce("proposal", async () => {
		new ProposalModal(bench, await bench.engine.run(review, { id }, PERSON)).open();
	});
}

class ProposalModal extends FormModal {
	readonly #bench: Workbench;
	readonly #approveButton: ButtonComponent;
	#shown: Review;

	constructor(bench: Workbench, shown: Review) {
		super(bench.app, titleOf(shown));
		this.#bench = bench;
		this.#shown = shown;
		this.#approveButton = this.addMainButton("Approve", () => this.#approve());
		this.addButton("Dismiss", () => confirmDismiss(bench, shown, () => this.close()));
		this.addCloseButton("Later");
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-proposal");
		this.modalEl.toggleClass("sparks-wide", this.#shown.kind === "learning");
		this.#show(this.#shown);

		// Not the main button, where a second Enter from the list would approve it unread.
		this.bodyEl.setAttr("tabindex", 0);
		this.startEl = this.bodyEl;
	}

	#show(shown: Review): void {
		const canApprove = shown.kind === "fact" || shown.preview?.status === "proposed";

		this.#shown = shown;
		this.#approveButton.setDisabled(!canApprove).buttonEl.toggle(canApprove);
		this.bodyEl.empty();

		drawProposal(this.bodyEl, shown, async (path) => {
			await openNote(this.app, { path });
			this.close();
		});

		this.bodyEl.scrollTop = 0;
	}

	async #approve(): Promise<void> {
		const { engine } = this.#bench;
		const shown = this.#shown;
		const revision = shown.kind === "learning" ? shown.preview?.revision : undefined;

		try {
			const saved = await engine.run(approve, { id: shown.id, revision }, PERSON);

			this.close();
			announce(shown.kind === "fact" ? "Fact saved." : "Learning saved.", saved);
		} catch (error) {
			// The note changed while this stood open, so the person is shown what would happen now.
			if (toFailure(error).code === "conflict") {
				this.#show(await engine.run(review, { id: shown.id }, PERSON));
				this.bodyEl.focus();
			}

			throw error;
		}
	}
}
