import type { Draft } from "../../changes/draft";
import { statePath } from "../../changes/state-folder";
import { decodeText } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { groupOf, type OpenIngest } from "../ingest/store";
import type { Wiki } from "../wiki";

const VERSION = 1;
const FILE = "filing.json";

/** A page that is made at finalize, by the first entry that goes into it. */
export interface NewPage {
	readonly kind: "new";
	readonly path: string;
	readonly title: string;
	readonly type?: string;
	/** Required properties that only the person can give. */
	readonly properties: Readonly<Record<string, string>>;
	/** The page that will link to it, so that it is no orphan. */
	readonly linkFrom?: string;
}

export type EntryChoice =
	| { readonly kind: "page"; readonly path: string }
	| NewPage
	| { readonly kind: "task" | "archive" | "leave" };

export type SourceMark = "ingest" | "skip" | "leave";

/** What the person has decided so far. None of it is in a note until the ingest is finalized. */
export interface Choices {
	/** By the entry's id. */
	readonly entries: Readonly<Record<string, EntryChoice>>;
	/** By path. */
	readonly sources: Readonly<Record<string, SourceMark>>;
}

interface Stored extends Choices {
	readonly version: number;
	readonly ingest: string;
}

/** Those of another ingest count as none, and so does a damaged file. */
export async function readChoices({ host }: Wiki, open: OpenIngest): Promise<Choices> {
	const stored = parse(await host.files.read(statePath(host, FILE)));

	if (Number(stored?.version) > VERSION) {
		throw new SparksError(
			"unsupported_version",
			"A newer Sparks has filed the inbox in this vault. Update the plugin.",
		);
	}

	const { entries = {}, sources = {} } = stored?.ingest === groupOf(open) ? stored : {};

	return { entries, sources };
}

/** Keeps the choices for the next time that this ingest is shown. */
export async function saveChoices(
	wiki: Wiki,
	{ client, ingestId, choices }: { client: string; ingestId: number; choices: Choices },
): Promise<void> {
	await wiki.writer.apply({
		client,
		action: "choose",
		guards: [],

		async plan(draft) {
			const { open } = await wiki.ingests.read(draft);

			if (open?.id !== ingestId) throw ingestEnded();

			const stored: Stored = { version: VERSION, ingest: groupOf(open), ...choices };

			await draft.writeText(statePath(wiki.host, FILE), JSON.stringify(stored));
		},
	});
}

export function dropChoices({ host }: Wiki, draft: Draft): Promise<void> {
	return draft.write(statePath(host, FILE), undefined);
}

export function ingestEnded(): SparksError {
	return new SparksError(
		"conflict",
		"This ingest has ended meanwhile, so your choices were not applied. Close this and start again.",
	);
}

function parse(bytes: Uint8Array | undefined): Partial<Stored> | undefined {
	try {
		return bytes && (JSON.parse(decodeText(bytes).text) as Partial<Stored>);
	} catch {
		return undefined;
	}
}
