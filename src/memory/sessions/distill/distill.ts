import { stringsOf } from "../../../markdown/properties";
import { sha256 } from "../../../vault/bytes";
import { SparksError } from "../../../vault/errors";
import { firstThatFit } from "../../../vault/fitting";
import { fold } from "../../../vault/paths";
import { pacer } from "../../../vault/scheduling";
import { listSome } from "../../../vault/wording";
import { changeMemory } from "../../change-memory";
import { addFact, listFacts, type NewFact } from "../../facts/facts";
import { admit } from "../../gate/gate";
import type { Memory } from "../../memory";
import { propertiesIn, withProperties } from "../../notes/format";
import { turnsIn } from "../session-note";
import type { Session } from "../stored-sessions";
import { requestsIn } from "./requests";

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

/** The `USER` document is filled from the facts whose keys start with "user". */
const KEY_PREFIX = "user:directive:";

/** A session lists the keys that it has given, so that a fact once forgotten does not come back. */
const DISTILLED = "distilled";

export async function distillSessions(
	memory: Memory,
	client: string,
	{ sessions, approved, keys, room }: DistillRequest,
): Promise<DistillResult> {
	const facts = await listFacts(memory);
	const known = new Set(facts.flatMap(({ key, value }) => [fold(key), wordsOf(value)]));
	const asked = new Map<Session, Proposal[]>();

	for (const session of sessions) asked.set(session, await requestsOf(memory, session));

	const isKnown = ({ key, value }: NewFact): boolean => known.has(key) || known.has(wordsOf(value));
	const waiting = firstOfEachKey([...asked.values()].flat()).filter((each) => !isKnown(each));
	const chosen = firstThatFit(keys ? withKeys(waiting, keys, known) : waiting, room);

	if (!approved) return { proposals: chosen, added: [], total: waiting.length };

	for (const proposal of chosen) {
		await addFact(memory, client, proposal);
		known.add(proposal.key);
	}

	await markDistilled(
		memory,
		client,
		[...asked].map(([{ path }, all]) => ({
			path,
			keys: all.filter(isKnown).map(({ key }) => key),
		})),
	);

	return { proposals: [], added: chosen, total: waiting.length - chosen.length };
}

async function requestsOf(memory: Memory, session: Session): Promise<Proposal[]> {
	const text = await memory.search.textOf(session);
	const given = new Set(stringsOf(propertiesIn(session.path, text)[DISTILLED]));
	const pace = pacer(memory.host.clock);
	const found: Proposal[] = [];

	for (const turn of turnsIn(text).filter(({ role }) => role === "user")) {
		for (const value of requestsIn(turn.text)) {
			// The note may have been edited since it passed the gate.
			const { report } = await admit(value, "withhold");
			const key = KEY_PREFIX + (await sha256(wordsOf(value))).slice(0, 8);

			if (!given.has(key) && !report.redacted && !report.withheld) {
				found.push({ key, value, session: session.id, turn: turn.number });
			}
		}

		await pace();
	}

	return found;
}

/** The same for a request that is repeated in other case or spacing. */
function wordsOf(value: string): string {
	return fold(value)
		.replace(/[\s,]+/g, " ")
		.replace(/[.!。]$/, "");
}

function firstOfEachKey(proposals: readonly Proposal[]): Proposal[] {
	const byKey = new Map<string, Proposal>();

	for (const proposal of proposals) if (!byKey.has(proposal.key)) byKey.set(proposal.key, proposal);

	return [...byKey.values()];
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

async function markDistilled(
	memory: Memory,
	client: string,
	marks: readonly { path: string; keys: readonly string[] }[],
): Promise<void> {
	const due = marks.filter(({ keys }) => keys.length > 0);

	if (due.length === 0) return;

	await changeMemory(memory, {
		client,
		action: "distill sessions",
		input: {},

		async plan(draft) {
			for (const { path, keys } of due) {
				const text = await draft.readText(path);

				if (text === undefined) continue;

				const all = new Set([...stringsOf(propertiesIn(path, text)[DISTILLED]), ...keys]);

				await draft.writeText(path, withProperties(path, text, { [DISTILLED]: [...all] }));
			}

			return {};
		},
	});
}
