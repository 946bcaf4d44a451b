// An ingest that the person does: it is opened, each choice is tried, and finalize applies them all.
import { Draft } from "../../changes/draft";
import { count } from "../../vault/wording";
import { notesCiting } from "../ingest/archiving";
import { finalize, type Filed } from "../ingest/finalize";
import { matchInInbox, peekInbox, readInbox } from "../ingest/inbox";
import { prepare } from "../ingest/prepare";
import type { FinalizeResult, PreparedEntry, WaitingSource } from "../ingest/results";
import type { OpenIngest } from "../ingest/store";
import type { Wiki } from "../wiki";
import { dropChoices, ingestEnded, readChoices, type Choices, type EntryChoice } from "./choices";
import { planFilings, type Filing } from "./filer";
import { othersAtWork } from "./look";

export interface EntryToFile extends PreparedEntry {
	/** What its choice is kept under. */
	readonly id: string;
	/** Where it starts in the inbox. */
	readonly line: number;
	readonly cited_by: readonly string[];
}

export interface OpenFiling {
	/** Zero when nothing waits, in which case no ingest is open. */
	readonly ingest_id: number;
	readonly inbox: string;
	/** The other clients that have been shown this ingest. */
	readonly others: readonly string[];
	readonly entries: readonly EntryToFile[];
	/** Entries in the inbox that this ingest does not hold. */
	readonly remaining: number;
	readonly sources: readonly WaitingSource[];
	/** Those that were saved. What is in the wiki already starts out as done. */
	readonly choices: Choices;
	readonly warnings: readonly string[];
}

export async function openFiling(wiki: Wiki, client: string, limit: number): Promise<OpenFiling> {
	const request = { client, limit, sources: [], budget: Infinity, followsInbox: true };
	const { ingest_id, remaining, warnings, ...prepared } = await prepare(wiki, request);
	const { open } = await wiki.ingests.peek();
	const saved = open ? await readChoices(wiki, open) : { entries: {}, sources: {} };
	const matches = matchInInbox(open?.entries ?? [], (await peekInbox(wiki)).entries);

	const entries = [...matches].flatMap(([frozen, { line }]): EntryToFile[] => {
		const entry = prepared.entries[frozen.index - 1];

		return entry ? [{ ...entry, id: frozen.id, line, cited_by: notesCiting(wiki, frozen) }] : [];
	});

	const waiting = new Set(prepared.new_sources.map(({ path }) => path));
	const named = prepared.sources.filter((path) => !waiting.has(path));
	const sources = [
		...named.map((path) => ({ path, reason: "new" as const })),
		...prepared.new_sources,
	];

	const choices = {
		entries: keptUnder(
			entries,
			({ id }) => id,
			(entry) => saved.entries[entry.id] ?? presumed(entry),
		),
		sources: keptUnder(
			sources,
			({ path }) => path,
			({ path }) => saved.sources[path] ?? (prepared.sources.includes(path) ? "ingest" : undefined),
		),
	};

	return {
		ingest_id,
		inbox: wiki.profile.inbox,
		others: open ? othersAtWork(open, client) : [],
		entries,
		remaining,
		sources,
		choices,
		warnings: [...warnings, ...warnOfLostChoices(saved, choices)],
	};
}

/** Plans one choice and writes nothing, so that a page which would refuse it says so at once. */
export async function tryChoice(wiki: Wiki, id: string, choice: EntryChoice): Promise<void> {
	const { open } = await wiki.ingests.peek();
	const entry = open?.entries.find((each) => each.id === id);

	if (!entry) throw ingestEnded();

	await planFilings(wiki, new Draft(wiki.host.files), [[entry, choice]]);
}

/** Pages, tasks, archive, inbox and ledger are one change, so it all happens or none of it does. */
export async function finalizeFiling(
	wiki: Wiki,
	{ client, ingestId, choices }: { client: string; ingestId: number; choices: Choices },
): Promise<FinalizeResult> {
	const { open, finished } = await wiki.ingests.peek();
	const earlier = finished.find(({ result }) => result.ingest_id === ingestId);

	// To repeat another client's result would pass for having applied these choices.
	if (open?.id !== ingestId && earlier?.client !== client) throw ingestEnded();

	return finalize(wiki, {
		client,
		ingestId,
		skip: [],
		file: (draft, ingest) => planChoices(wiki, draft, ingest, choices),
	});
}

async function planChoices(
	wiki: Wiki,
	draft: Draft,
	open: OpenIngest,
	choices: Choices,
): Promise<Filed> {
	const chosen = open.entries.flatMap((entry): Filing[] => {
		const choice = choices.entries[entry.id];

		return choice && choice.kind !== "leave" ? [[entry, choice]] : [];
	});

	// An entry that was edited stays in the inbox, so to file its old words would double it.
	const named = chosen.map(([entry]) => entry);
	const matches = matchInInbox(named, (await readInbox(wiki, draft)).entries);
	const unedited = chosen.filter(([entry]) => matches.has(entry));
	const pages = await planFilings(wiki, draft, unedited);

	const marked = Object.keys(choices.sources).filter((path) => choices.sources[path] !== "leave");
	const isSource = (path: string): boolean => wiki.manifest.files.get(path)?.role === "source";

	await dropChoices(wiki, draft);

	return {
		entries: named.map(({ index }) => index),
		pages,
		sources: marked.filter((path) => isSource(path) && choices.sources[path] === "ingest"),
		skip: marked.filter((path) => isSource(path) && choices.sources[path] === "skip"),
		warnings: marked
			.filter((path) => !isSource(path))
			.map((path) => `${path} was moved or deleted, so it was not recorded.`),
	};
}

function presumed({ cited_by, already_archived }: EntryToFile): EntryChoice | undefined {
	return cited_by.length > 0 || already_archived ? { kind: "archive" } : undefined;
}

function keptUnder<Thing, Value>(
	things: readonly Thing[],
	keyOf: (thing: Thing) => string,
	valueOf: (thing: Thing) => Value | undefined,
): Record<string, Value> {
	return Object.fromEntries(
		things.flatMap((thing) => {
			const value = valueOf(thing);

			return value === undefined ? [] : [[keyOf(thing), value]];
		}),
	);
}

function warnOfLostChoices(saved: Choices, kept: Choices): string[] {
	const lost = Object.keys(saved.entries).filter((id) => !(id in kept.entries)).length;
	const entries = count(lost, "entry was", "entries were");

	return lost > 0
		? [`${entries} edited or removed after you chose. Choose again for the new text.`]
		: [];
}
