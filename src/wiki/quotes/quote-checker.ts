import type { FileRecord } from "../../manifest/file-table";
import { quotationsIn } from "../../manifest/quotations";
import type { Tracker } from "../../manifest/tracker";
import type { Host } from "../../vault/host";
import { fileKey } from "../../vault/link-resolver";
import { pacer } from "../../vault/scheduling";
import type { FrozenEntry, IngestStore } from "../ingest/store";
import { Attributor } from "./attribution";
import { Comparer } from "./comparer";
import type { Comparison } from "./comparison";
import { Dependents, type Dependency } from "./dependents";
import { judge, type Compare } from "./judge";
import { keepJudgement, keptJudgement, type Judgement } from "./kept-verdicts";
import type { WikiState } from "./resolver";
import type { Verdict } from "./verdict";

/** Judges pages' quotations, and tells lint when a verdict may have changed. */
export class QuoteChecker {
	readonly comparer: Comparer;
	readonly #dependents: Dependents;
	readonly #pace: () => Promise<void>;
	#entries: readonly FrozenEntry[] = [];

	constructor(
		host: Host,
		private readonly tracker: Tracker,
		private readonly ingests: IngestStore,
	) {
		this.comparer = new Comparer(host.files, tracker);
		this.#dependents = new Dependents(tracker.manifest);
		this.#pace = pacer(host.clock);

		tracker.subscribe((changes) => this.#dependents.follow(changes));
	}

	/** Takes in the open ingest's entries, which can be quoted before they are archived. */
	async followIngest(): Promise<void> {
		const entries = (await this.ingests.peek()).open?.entries ?? [];
		const idsOf = (all: readonly FrozenEntry[]): string => all.map(({ id }) => id).join();

		if (idsOf(entries) === idsOf(this.#entries)) return;

		for (const { archive } of [...entries, ...this.#entries]) {
			this.#dependents.touch(`name ${fileKey(archive)}`);
		}

		this.#entries = entries;
	}

	/** In the page's order. The manifest must hold still meanwhile. */
	async verdictsOn(page: FileRecord): Promise<readonly Verdict[]> {
		const { manifest, profile } = this.tracker;
		const state = { manifest, layout: profile.layout, entries: this.#entries };
		const { verdicts, dependencies } =
			keptJudgement(page, state) ?? (await this.#judge(page, state));

		for (const dependency of dependencies) this.#dependents.add(page.id, dependency);
		await this.#pace();

		return verdicts;
	}

	async #judge(page: FileRecord, state: WikiState): Promise<Judgement> {
		const verdicts: Verdict[] = [];
		const dependencies = new Set<Dependency>();
		const outcomes = new Set<Comparison["outcome"]>();
		const attributor = new Attributor(page, {
			...state,
			dependOn: (each) => dependencies.add(each),
		});

		const compare: Compare = async (quotation, origin) => {
			const comparison = await this.comparer.compare(quotation, origin, page.id);

			outcomes.add(comparison.outcome);
			await this.#pace();

			return comparison;
		};

		for (const quotation of quotationsIn(state.manifest.db, page.id)) {
			const verdict = await judge(quotation, attributor.attribute(quotation), compare);

			if (verdict) verdicts.push(verdict);
		}

		const judgement = { verdicts, dependencies: [...dependencies] };

		// A file that was not read may be read next time, without having changed.
		if (!outcomes.has("waiting") && !outcomes.has("unreadable"))
			keepJudgement(page, judgement, state);

		return judgement;
	}
}
