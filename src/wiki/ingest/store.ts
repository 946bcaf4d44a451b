import * as z from "zod";
import type { Draft } from "../../changes/draft";
import { statePath } from "../../changes/state-folder";
import { decodeText } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import type { Host } from "../../vault/host";
import type { FinalizeResult } from "./results";

const VERSION = 1;

/** An inbox entry as prepare found it. */
export interface FrozenEntry {
	readonly index: number;
	/** Its heading in the archive. */
	readonly id: string;
	readonly date: string;
	/** The whole entry, by which it is found in the inbox again. */
	readonly raw: string;
	readonly content: string;
	readonly archive: string;
	/** The archive had it before this ingest. An entry that yogirk/sparks archived has no heading. */
	readonly archived?: "with-heading" | "without-heading";
	/** How many more entries of this text, beyond the ingest's limit, the archive had as well. */
	readonly archivedTwins?: number;
}

export interface OpenIngest {
	readonly id: number;
	readonly client: string;
	readonly openedAt: number;
	readonly entries: readonly FrozenEntry[];
	/** How many of the entries every client has been shown, which finalize takes by default. */
	readonly returned: number;
	/** How many each client was shown by its latest prepare. */
	readonly shown: readonly { readonly client: string; readonly entries: number }[];
	readonly sources: readonly string[];
	/** The start of the hash of each file that an agent may edit, to tell later which have changed. */
	readonly pages: Readonly<Record<string, string>>;
	/** Each source's fingerprint when prepare first saw it, which is the most that was surely read. */
	readonly fingerprints?: Readonly<Record<string, string>>;
	readonly logHash: string | null;
}

export interface FinishedIngest {
	readonly time: number;
	/** Who finalized it. Earlier releases did not record this. */
	readonly client?: string;
	readonly result: FinalizeResult;
	/** Present until the steps of `on_finalize` have run, so that a retry can run them. */
	readonly unfinished?: {
		readonly message?: string;
		readonly logHash: string | null;
		readonly group: string;
	};
}

export interface IngestState {
	readonly version: number;
	readonly lastId: number;
	readonly open?: OpenIngest;
	/** The latest few, newest last. */
	readonly finished: readonly FinishedIngest[];
	/**
	 * By hash, how many entries in the inbox read the same as an archived one, yet are captures in
	 * their own right because they stood beside it. Any other such entry was brought back by a sync.
	 */
	readonly twins: Readonly<Record<string, number>>;
}

const ENTRY_OUTLINE = z.object({
	index: z.number(),
	id: z.string(),
	date: z.string(),
	raw: z.string(),
	content: z.string(),
	archive: z.string(),
});

/** As much of the state as every release has written, and as its readers take for granted. */
const OUTLINE = z.object({
	lastId: z.number(),
	open: z
		.object({
			id: z.number(),
			openedAt: z.number(),
			entries: z.array(ENTRY_OUTLINE),
			returned: z.number(),
			sources: z.array(z.string()),
			pages: z.object({}),
		})
		.optional(),
	finished: z.array(
		z.object({ result: z.object({ ingest_id: z.number(), warnings: z.array(z.string()) }) }),
	),
	twins: z.object({}),
});

const NO_INGESTS: IngestState = { version: VERSION, lastId: 0, finished: [], twins: {} };

export function sourceOf({ archive, id, archived }: FrozenEntry): string {
	return archived === "without-heading" ? archive : `${archive}#${id}`;
}

/** What ties an ingest's changes together. Ids start again if the state is lost; times do not. */
export function groupOf({ id, openedAt }: OpenIngest): string {
	return `ingest-${id}-${openedAt.toString(36)}`;
}

/** Undefined for a group that is no ingest's. */
export function ingestIdOf(group: string): number | undefined {
	const id = /^ingest-(\d+)-/.exec(group)?.[1];

	return id === undefined ? undefined : Number(id);
}

/** This device's ingests. The file is written as part of a change, so it agrees with the notes. */
export class IngestStore {
	readonly #path: string;
	#remembered: { readonly stamp: string; readonly state: IngestState } | undefined;

	constructor(private readonly host: Host) {
		this.#path = statePath(host, "ingest.json");
	}

	/** For looking only. A plan must use `read`. */
	async peek(): Promise<IngestState> {
		const stamp = JSON.stringify((await this.host.files.stat(this.#path)) ?? null);

		if (this.#remembered?.stamp === stamp) return this.#remembered.state;

		const state = decode(await this.host.files.read(this.#path));

		this.#remembered = { stamp, state };

		return state;
	}

	forget(): void {
		this.#remembered = undefined;
	}

	/** The day files that the open ingest's entries can be cited by, whether or not they exist. */
	async promisedArchives(): Promise<string[]> {
		const { open } = await this.peek();

		return [...new Set(open?.entries.map(({ archive }) => archive))];
	}

	/** The group that a change made now belongs to. */
	async openGroup(): Promise<string | undefined> {
		const { open } = await this.peek();

		return open && groupOf(open);
	}

	async read(draft: Draft): Promise<IngestState> {
		return decode(await draft.read(this.#path));
	}

	write(draft: Draft, state: IngestState): Promise<void> {
		return draft.writeText(this.#path, JSON.stringify(state));
	}
}

/** A damaged file counts as none, which loses nothing: an open ingest's entries are in the inbox. */
function decode(bytes: Uint8Array | undefined): IngestState {
	const state = parseJson(bytes) as Partial<IngestState> | null | undefined;

	if (Number(state?.version) > VERSION) {
		throw new SparksError(
			"unsupported_version",
			"A newer Sparks has run an ingest in this vault. Update both the plugin and the sparks command.",
		);
	}

	const whole = { ...NO_INGESTS, ...state };

	return state?.version === VERSION && OUTLINE.safeParse(whole).success ? whole : NO_INGESTS;
}

function parseJson(bytes: Uint8Array | undefined): unknown {
	try {
		return bytes && JSON.parse(decodeText(bytes).text);
	} catch {
		return undefined;
	}
}
