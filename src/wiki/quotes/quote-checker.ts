import type { FileRecord } from "../../manifest/file-table";
import { quotationsIn } from "../../manifest/quotations";
import type { Tracker } from "../../manifest/tracker";
import type { Host } from "../../vault/host";
import { fileKey } from "../../vault/link-resolver";
import { pacer } from "../../vault/scheduling";
import type { FrozenEntry, IngestStore } from "../ingest/store";
import { Attributor } from "./attribution";
import { Comparer } from "./comparer";
import { Dependents, type Dependency } from "./dependents";
import { judge, type Compare } from "./judge";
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
	async verdictsOn(page: FileRecord): Promise<Verdict[]> {
		const { manifest, profile } = this.tracker;
		const verdicts: Verdict[] = [];

		const attributor = new Attributor(page, {
			manifest,
			layout: profile.layout,
			entries: this.#entries,
			dependOn: (dependency: Dependency) => this.#dependents.add(page.id, dependency),
		});

		const compare: Compare = async (quotation, origin) => {
			await this.#pace();

			return this.comparer.compare(quotation, origin, page.id);
		};

		for (const quotation of quotationsIn(manifest.db, page.id)) {
			const verdict = await judge(quotation, attributor.attribute(quotation), compare);

			if (verdict) verdicts.push(verdict);
		}

		await this.#pace();

		return verdicts;
	}
}
