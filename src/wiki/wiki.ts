import { Writer } from "../changes/writer";
import type { Manifest } from "../manifest/manifest";
import type { Tracker } from "../manifest/tracker";
import { SearchIndex } from "../search/search-index";
import type { Host } from "../vault/host";
import type { Layout } from "../vault/layout";
import type { Profile } from "../vault/profile";
import { Committer } from "./git/committer";
import { Recorder } from "./history/recorder";
import { IngestStore } from "./ingest/store";
import { WaitingSources } from "./ingest/waiting-sources";
import { Linter } from "./lint/linter";
import { QuoteChecker } from "./quotes/quote-checker";

/** The parts of a running engine, which every operation is handed. */
export class Wiki {
	readonly manifest: Manifest;
	readonly writer: Writer;
	readonly committer: Committer;
	readonly recorder: Recorder;
	readonly ingests: IngestStore;
	readonly waitingSources: WaitingSources;
	readonly quotes: QuoteChecker;
	readonly linter: Linter;
	readonly search: SearchIndex;

	constructor(
		readonly host: Host,
		readonly tracker: Tracker,
		/** Told after each change, including one that touches only Sparks' own state. */
		onWritten: () => void,
	) {
		this.manifest = tracker.manifest;
		this.ingests = new IngestStore(host);
		this.waitingSources = new WaitingSources(tracker);
		this.quotes = new QuoteChecker(host, tracker, this.ingests);
		this.linter = new Linter(host.clock, tracker, this.ingests, this.quotes);
		this.search = new SearchIndex(host, tracker);

		this.writer = new Writer(
			host,
			async (paths) => {
				this.ingests.forget();

				await tracker.reread(paths).finally(() => {
					this.recorder.afterChange();
					onWritten();
				});
			},
			{
				beforeChange: (change, lock) => this.recorder.beforeChange(change, lock),
				onChange: (change) => this.committer.remember(change),
			},
		);

		this.recorder = new Recorder(this, onWritten);
		this.committer = new Committer(host, this.writer, () => this.profile);
	}

	get layout(): Layout {
		return this.tracker.profile.layout;
	}

	get profile(): Profile {
		return this.layout.profile;
	}

	/** False where no file declares a wiki, and none was found. */
	get exists(): boolean {
		const { declared, inference } = this.tracker.profile;

		return declared || (inference?.hasWiki ?? false);
	}
}
