import type { App } from "obsidian";
import { count } from "../../vault/wording";
import type { OpenIngestSummary } from "../../wiki/ingest/results";
import type { StatusResult } from "../../wiki/status";
import { NO_WIKI } from "../notices";
import { PERSON } from "../person";
import { FormModal } from "./form-modal";
import { showWarnings } from "./warnings";

export class StatusModal extends FormModal {
	readonly #status: StatusResult;

	constructor(app: App, status: StatusResult) {
		super(app, "Wiki status");
		this.#status = status;
	}

	override onOpen(): void {
		showWarnings(this.bodyEl, this.#status.warnings);

		if (this.#status.has_wiki) {
			const listEl = this.bodyEl.createEl("dl", "sparks-facts");

			for (const [term, text] of factsOf(this.#status)) {
				listEl.createEl("dt", { text: term });
				listEl.createEl("dd", { text });
			}
		} else {
			this.bodyEl.createEl("p", { text: NO_WIKI });
		}

		this.startEl = this.addCloseButton("Close").buttonEl;
	}
}

function factsOf(status: StatusResult): [term: string, text: string][] {
	const { pages, files, open_ingest: ingest, still_indexing: unread } = status;
	const types = Object.entries(status.pages_by_type).map(([type, pages]) => `${pages} ${type}`);

	const facts: [string, string][] = [
		["Pages", String(pages) + (types.length > 0 ? ` (${types.join(", ")})` : "")],
		["Inbox", `${count(status.inbox_pending, "entry", "entries")} in ${status.inbox}`],
		["Sources", `${count(status.sources_pending, "file")} waiting`],
		["Since last ingest", `${count(files.changed, "file")} changed, ${files.deleted} deleted`],
		["Open ingest", ingest ? describeIngest(ingest) : "None"],
	];

	if (unread) facts.push(["Obsidian", `Still indexing ${count(unread, "note")}`]);

	return facts;
}

function describeIngest({ client, opened_at }: OpenIngestSummary): string {
	const time = new Date(opened_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

	return `Opened by ${client === PERSON.name ? "you" : client}, ${time}`;
}
