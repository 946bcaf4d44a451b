import type { ChangeOrigin } from "../../../changes/edit";
import { stringsOf } from "../../../markdown/properties";
import { SparksError } from "../../../vault/errors";
import { firstThatFit } from "../../../vault/fitting";
import { fold } from "../../../vault/paths";
import { listSome } from "../../../vault/wording";
import { changeMemory } from "../../change-memory";
import { addFact, listFacts, type FactResult, type NewFact } from "../../facts/facts";
import type { Memory } from "../../memory";
import { propertiesIn, withProperties } from "../../notes/format";
import { listSessions, type Session } from "../stored-sessions";
import { askedIn, DISTILLED, wordsOf, type Asked } from "./asked";

export interface Proposal extends NewFact {
	/** Where the person asked for it. */
	readonly session: string;
	readonly turn: number;
}

export interface DistillRequest {
	readonly sessions: readonly Session[];
	readonly approved: boolean;
	/** Only these of the proposals. */
	readonly keys?: readonly string[];
	/** The characters that the proposals may take. One that is not shown is not added. */
	readonly room: number;
}

export interface DistillResult {
	readonly proposals: readonly Proposal[];
	readonly added: readonly Proposal[];
	/** How many are still waiting, shown or not. */
	readonly total: number;
}

export async function distillSessions(
	memory: Memory,
	client: string,
	{ sessions, approved, keys, room }: DistillRequest,
): Promise<DistillResult> {
	const known = await knownFacts(memory);
	const asked = await askedIn(memory, sessions);
	const waiting = unknownAmong(asked, known).map(proposalOf);
	const chosen = firstThatFit(keys ? withKeys(waiting, keys, known) : waiting, room);

	if (!approved) return { proposals: chosen, added: [], total: waiting.length };

	for (const proposal of chosen) {
		await addFact(memory, client, proposal);
		known.add(proposal.key);
	}

	await markSettled(
		memory,
		{ client, action: "distill sessions" },
		asked.filter((each) => isKnown(each, known)),
	);

	return { proposals: [], added: chosen, total: waiting.length - chosen.length };
}

/** The requests that are not facts yet, each once. */
export async function waitingRequests(
	memory: Memory,
	sessions: readonly Session[],
): Promise<Asked[]> {
	const asked = await askedIn(memory, sessions);

	return asked.length > 0 ? unknownAmong(asked, await knownFacts(memory)) : [];
}

export async function approveRequest(
	memory: Memory,
	client: string,
	request: NewFact,
): Promise<FactResult> {
	const asked = await everyAsking(memory, request.key);
	const fact = await addFact(memory, client, request);

	await markSettled(memory, { client, action: "distill sessions" }, asked);

	return fact;
}

export async function dismissRequest(memory: Memory, client: string, key: string): Promise<void> {
	await markSettled(memory, { client, action: "dismiss proposal" }, await everyAsking(memory, key));
}

async function everyAsking(memory: Memory, key: string): Promise<Asked[]> {
	return (await askedIn(memory, await listSessions(memory))).filter((each) => each.key === key);
}

/** The key and the words of every fact. */
async function knownFacts(memory: Memory): Promise<Set<string>> {
	const facts = await listFacts(memory);

	return new Set(facts.flatMap(({ key, value }) => [fold(key), wordsOf(value)]));
}

function isKnown({ key, value }: NewFact, known: ReadonlySet<string>): boolean {
	return known.has(key) || known.has(wordsOf(value));
}

function unknownAmong(asked: readonly Asked[], known: ReadonlySet<string>): Asked[] {
	const byKey = new Map<string, Asked>();

	for (const each of asked) if (!byKey.has(each.key)) byKey.set(each.key, each);

	return [...byKey.values()].filter((each) => !isKnown(each, known));
}

function proposalOf({ key, value, session, turn }: Asked): Proposal {
	return { key, value, session: session.id, turn };
}

/** A key that is a fact's already is let pass, so that a call can be repeated. */
function withKeys(
	waiting: readonly Proposal[],
	keys: readonly string[],
	known: ReadonlySet<string>,
): Proposal[] {
	const unknown = keys.filter(
		(key) => !known.has(key) && !waiting.some((each) => each.key === key),
	);

	if (unknown.length === 0) return waiting.filter(({ key }) => keys.includes(key));

	throw new SparksError(
		"not_found",
		`No proposal has the key ${listSome(unknown)}, so nothing was added. Distill without keys to see them.`,
	);
}

async function markSettled(
	memory: Memory,
	origin: ChangeOrigin,
	settled: readonly Asked[],
): Promise<void> {
	if (settled.length === 0) return;

	await changeMemory(memory, {
		...origin,
		input: {},

		async plan(draft) {
			for (const { session, key } of settled) {
				const { path } = session;
				const text = await draft.readText(path);

				if (text === undefined) continue;

				const all = new Set([...stringsOf(propertiesIn(path, text)[DISTILLED]), key]);

				await draft.writeText(path, withProperties(path, text, { [DISTILLED]: [...all] }));
			}

			return {};
		},
	});
}
