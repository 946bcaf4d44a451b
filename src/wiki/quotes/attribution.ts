import type { Citation } from "../../manifest/citations";
import type { FileRecord } from "../../manifest/file-table";
import type { PageQuotation } from "../../manifest/quotations";
import { fileKey } from "../../vault/link-resolver";
import { fileOrigin, type Origin } from "./origin";
import {
	addressesIn,
	declaredSources,
	namesakeSources,
	pagesLinkedFrom,
	sourcesLinkedFrom,
} from "./page-sources";
import { leadsOf, type Grounds, type Lead } from "./resolver";
import { isSummary } from "./summaries";

export interface Attribution {
	/** Where the page says that the words are from. */
	readonly claimed: readonly Origin[];
	/** Whether it says so at the quotation or in its sentence, and not only somewhere about. */
	readonly isPlain: boolean;
	/** All else that the page cites, and the pages that the quotation's sentence links to. */
	readonly others: () => readonly Origin[];
}

/** Works out where one page says that each of its quotations is from. */
export class Attributor {
	#own: Origin[] | undefined;
	#linked: Origin[] | undefined;

	constructor(
		private readonly page: FileRecord,
		private readonly grounds: Grounds,
	) {}

	attribute({ at, beside, nearby }: PageQuotation): Attribution {
		const others = (): Origin[] => [
			...this.#originsOf([...beside, ...nearby]),
			...this.#ownSources(),
			...this.#linkedSources(),
			...this.#pagesAmong([...at, ...beside]),
		];

		for (const citations of [at, beside, nearby]) {
			// A picture in the paragraph is no source.
			const claimed = this.#originsOf(
				citations.filter(({ kind }) => kind !== "embed" || citations === at),
			);

			if (claimed.length > 0) return { claimed, isPlain: citations !== nearby, others };
		}

		const own = this.#ownSources();

		return { claimed: own.length > 0 ? own : this.#linkedSources(), isPlain: false, others };
	}

	#ownSources(): Origin[] {
		return (this.#own ??= this.#leadsOfPage(this.page).flatMap((lead) => this.#follow(lead)));
	}

	/** What a page with no source property rests on: the summaries and the addresses in its text. */
	#linkedSources(): Origin[] {
		const { page, grounds } = this;

		return (this.#linked ??= [
			...pagesLinkedFrom(page, grounds).flatMap((each) =>
				this.#follow({ page: each, formal: false }),
			),
			...this.#originsOf(addressesIn(page, grounds)),
		]);
	}

	#originsOf(citations: readonly Citation[]): Origin[] {
		return this.#leadsOf(citations, this.page).flatMap((lead) => this.#follow(lead));
	}

	#pagesAmong(citations: readonly Citation[]): Origin[] {
		return this.#leadsOf(citations, this.page).flatMap((lead) => {
			if (!("page" in lead) || lead.page.id === this.page.id) return [];

			this.grounds.dependOn(`name ${fileKey(lead.page.path)}`);

			return [fileOrigin(lead.page, "secondhand")];
		});
	}

	/** A cited page stands for its own sources too, but not for those of the pages that it cites. */
	#follow(lead: Lead): Origin[] {
		if (!("page" in lead)) return [lead];

		const { page, formal } = lead;
		const summarises = isSummary(this.grounds.manifest.db, page);

		this.grounds.dependOn(`${summarises || formal ? "name" : "summary"} ${fileKey(page.path)}`);
		if (!summarises && !formal) return [];

		const sources = this.#leadsOfPage(page).map((next): Origin =>
			"page" in next ? { name: next.page.path, reason: "outside" } : next,
		);

		if (summarises && sources.length === 0) sources.push({ name: page.path, reason: "outside" });
		if (page.id === this.page.id) return sources;

		return [...sources, fileOrigin(page, summarises ? "secondhand" : "cited")];
	}

	/** Its source properties and the sources in its text. For a summary with neither, a good guess. */
	#leadsOfPage(page: FileRecord): Lead[] {
		const { grounds } = this;
		const cited = [...declaredSources(page, grounds), ...sourcesLinkedFrom(page, grounds)];
		const leads = this.#leadsOf(cited, page);

		if (leads.length > 0 || !isSummary(grounds.manifest.db, page)) return leads;

		const namesakes = namesakeSources(page, grounds).map((file) => fileOrigin(file, "cited"));

		return namesakes.length > 0 ? namesakes : this.#leadsOf(addressesIn(page, grounds), page);
	}

	#leadsOf(citations: readonly Citation[], from: FileRecord): Lead[] {
		return citations.flatMap((citation) => leadsOf(citation, from, this.grounds));
	}
}
