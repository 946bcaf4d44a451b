import { adopt } from "../../../operations/adopt";
import { toFailure } from "../../../vault/errors";
import { PROFILE_PATH } from "../../../vault/profile";
import { count, listSome } from "../../../vault/wording";
import {
	summarizeAdoption,
	type AdoptionResult,
	type FindingKey,
} from "../../../wiki/adoption/results";
import { announce } from "../../notices";
import { LIVE, PERSON, type Workbench } from "../../person";
import { FormModal } from "../form-modal";
import { FindingRow } from "./finding-row";

/** By the first finding of each. */
const HEADINGS: Partial<Record<FindingKey, string>> = {
	page_folders: "Where things are",
	title_keys: "How pages are written",
	on_finalize: "What Sparks does by itself",
};

const NOTHING_FOUND =
	"Sparks found no wiki in this vault. If there is one, name the folders that hold its pages. To start a new one, run “Sparks: Create wiki”.";

/** Shows what was inferred and why, follows the person's corrections, and writes the profile. */
export class AdoptModal extends FormModal {
	readonly #bench: Workbench;
	readonly #first: AdoptionResult;
	readonly #rows = new Map<FindingKey, FindingRow>();
	readonly #summaryEl = this.bodyEl.createEl("p", { attr: { "aria-live": "polite" } });
	readonly #reachEl = this.bodyEl.createEl("p", "sparks-note");
	readonly #offerEl = createEl("label", "sparks-checkbox");
	readonly #markEl = this.#offerEl.createEl("input", { type: "checkbox" });
	readonly #offerTextEl = this.#offerEl.createSpan();
	#previews = 0;

	constructor(bench: Workbench, found: AdoptionResult) {
		super(bench.app, "Adopt this vault");
		this.#bench = bench;
		this.#first = found;
	}

	override onOpen(): void {
		this.modalEl.addClass("sparks-adopt");

		for (const finding of this.#first.findings) {
			const { key } = finding;
			const heading = HEADINGS[key];

			if (heading) this.bodyEl.createEl("h4", { text: heading });
			this.#rows.set(key, new FindingRow(this.bodyEl, finding, () => void this.#preview(key)));
		}

		// Outside what scrolls, so that nobody adopts without having seen the offer.
		this.bodyEl.after(this.#offerEl);
		this.#show(this.#first);

		const button = this.addMainButton("Adopt", () => this.#adopt());

		this.addCloseButton("Cancel");
		this.startEl = this.#first.has_wiki ? button.buttonEl : this.#rows.get("page_folders")?.fieldEl;
	}

	#show(result: AdoptionResult): void {
		const { has_wiki: hasWiki, pages, left_out: leftOut, sources_unrecorded: sources } = result;
		const found = `This wiki has ${count(pages, "page")}. Correct anything that is wrong, with commas between the items of a list. Adopting writes it to ${PROFILE_PATH}, and changes no page.`;

		this.#summaryEl.setText(hasWiki ? found : NOTHING_FOUND);
		this.#reachEl.setText(`Out of agents’ reach: ${listSome(leftOut, 8)}.`);
		this.#reachEl.toggle(leftOut.length > 0);
		this.#offerTextEl.setText(
			`Mark the ${count(sources, "source")} already here as done, so that an ingest offers only new ones`,
		);
		this.#offerEl.toggle(sources > 0);

		for (const finding of result.findings) this.#rows.get(finding.key)?.show(finding);
	}

	#corrections(): Record<string, string> {
		return Object.fromEntries(
			[...this.#rows].flatMap(([key, { correction }]) =>
				correction === undefined ? [] : [[key, correction]],
			),
		);
	}

	async #preview(changed: FindingKey): Promise<void> {
		const turn = ++this.#previews;
		const input = { corrections: this.#corrections(), dry_run: true };

		try {
			const result = await this.#bench.engine.run(adopt, input, PERSON, LIVE);

			if (turn === this.#previews) this.#show(result);
		} catch (error) {
			const { key = changed, error: message } = toFailure(error);

			if (turn === this.#previews) this.#rows.get(key as FindingKey)?.showFault(message);
		}
	}

	async #adopt(): Promise<void> {
		const input = { corrections: this.#corrections(), mark_sources: this.#markEl.checked };
		const result = await this.#bench.engine.run(adopt, input, PERSON);

		this.close();
		announce(summarizeAdoption(result), result);
	}
}
