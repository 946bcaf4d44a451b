import { Notice } from "obsidian";
import { finalizeIngest } from "../../operations/ingest";
import { count } from "../../vault/wording";
import type { FinalizeResult, PrepareResult } from "../../wiki/ingest/results";
import type { StatusResult } from "../../wiki/status";
import { announce, warn } from "../notices";
import { openNote } from "../open-note";
import { showPlaceholder } from "../pane/placeholder";
import { PERSON, type Workbench } from "../person";
import { abortShown } from "./abort-ingest";
import { EntryChoices } from "./entry-choices";
import { FormModal } from "./form-modal";
import { offerReview } from "./review/review-notice";
import { SourceChoices } from "./source-choices";
import { showWarnings } from "./warnings";

/** A prepared ingest: what it holds, what of that is done, and the two ways to end it. */
export class IngestModal extends FormModal {
	readonly #bench: Workbench;
	readonly #prepared: PrepareResult;
	readonly #status: StatusResult;
	#leavesIngestOpen: boolean;

	constructor(bench: Workbench, prepared: PrepareResult, status: StatusResult) {
		super(bench.app, "Ingest");
		this.#bench = bench;
		this.#prepared = prepared;
		this.#status = status;
		this.#leavesIngestOpen = prepared.ingest_id !== 0;
	}

	override onOpen(): void {
		showWarnings(this.bodyEl, this.#prepared.warnings);

		if (this.#prepared.ingest_id === 0) this.#drawEmpty();
		else this.#drawIngest();
	}

	override onClose(): void {
		if (!this.#leavesIngestOpen) return;

		new Notice("The ingest is still open. Finalize or abort it from the command palette.");
	}

	#drawEmpty(): void {
		const path = this.#status.inbox;

		showPlaceholder(this.bodyEl.createDiv(), {
			icon: "inbox",
			title: "Nothing to ingest",
			text: `Capture a thought in ${path}, or add a file to your sources.`,
		});

		const button = this.addMainButton("Open inbox", async () => {
			await openNote(this.app, { path });
			this.close();
		});

		this.addCloseButton("Close");
		this.startEl = button.buttonEl;
	}

	#drawIngest(): void {
		const client = this.#status.open_ingest?.client ?? PERSON.name;
		const owner = client === PERSON.name ? "" : `${client} opened this, and may still be at work. `;

		this.modalEl.addClass("sparks-ingest");
		this.bodyEl.createEl("p", {
			cls: "sparks-note",
			text: `${owner}Finalize once the pages are written: ticked entries move to the archive.`,
		});

		const entries = new EntryChoices(this.bodyEl, this.#prepared);
		const sources = new SourceChoices(this.bodyEl, this.#prepared);

		this.addMainButton("Finalize", () => this.#finalize(entries, sources));
		this.addButton("Abort", () => this.#abort()).setDestructive();
		this.addCloseButton("Leave open");

		// Not the main button, where a second Enter from the palette would finalize unseen.
		this.startEl = this.bodyEl.querySelector<HTMLElement>("input, select") ?? undefined;
	}

	async #finalize(entries: EntryChoices, sources: SourceChoices): Promise<void> {
		const choices = {
			ingest_id: this.#prepared.ingest_id,
			entries: entries.ticked(),
			sources: sources.marked("ingest"),
			skip: sources.marked("skip"),
		};

		const result = await this.#bench.engine.run(finalizeIngest, choices, PERSON);

		this.#end();
		announce(summarize(result), result);
		result.warnings.forEach(warn);
		offerReview(this.#bench, "The ingest", result);
	}

	async #abort(): Promise<void> {
		await abortShown(this.#bench, this.#prepared.ingest_id);
		this.#end();
	}

	#end(): void {
		this.#leavesIngestOpen = false;
		this.close();
	}
}

function summarize(result: FinalizeResult): string {
	if (result.already_finalized) return "This ingest was already finalized. Nothing more was done.";

	const { entry_count, sources_ingested, sources_skipped, remaining } = result;

	const parts = [
		entry_count > 0 && `${count(entry_count, "entry", "entries")} archived`,
		sources_ingested > 0 && `${count(sources_ingested, "source")} ingested`,
		sources_skipped > 0 && `${count(sources_skipped, "source")} skipped`,
		remaining > 0 && `${count(remaining, "entry", "entries")} left in the inbox`,
	].filter(Boolean);

	return parts.length === 0 ? "Ingest finalized." : `Ingest finalized: ${parts.join(", ")}.`;
}
