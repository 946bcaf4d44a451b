import { stringsOf } from "../../../markdown/properties";
import { decodeText, encodeText } from "../../../markdown/text";
import { sha256 } from "../../../vault/bytes";
import { fold } from "../../../vault/paths";
import { pacer } from "../../../vault/scheduling";
import type { NewFact } from "../../facts/facts";
import { admit } from "../../gate/gate";
import type { Memory } from "../../memory";
import { propertiesIn } from "../../notes/format";
import { fieldsOf, parseJson } from "../json-values";
import { turnsIn } from "../session-note";
import type { Session } from "../stored-sessions";
import { requestsIn } from "./requests";

/** A session lists the keys that are settled, so that one forgotten or dismissed does not come back. */
export const DISTILLED = "distilled";

/** The `USER` document is filled from the facts whose keys start with "user". */
const KEY_PREFIX = "user:directive:";

const CACHE_KEY = "session-requests";

/** Raise it when a change to the phrases or the gate would find other requests. */
const VERSION = 1;

interface Request extends NewFact {
	readonly turn: number;
}

export interface Asked extends Request {
	readonly session: Session;
}

/**
 * What the person asked for in these sessions, less what each lists as settled. Answers are kept by
 * a note's hash, since the pane asks about years of transcripts after every change.
 */
export async function askedIn(memory: Memory, sessions: readonly Session[]): Promise<Asked[]> {
	const known = await loadKnown(memory);
	const sizeBefore = known.size;
	const asked: Asked[] = [];

	for (const session of sessions) {
		const hash = memory.manifest.files.get(session.path)?.hash;

		if (!hash) continue;

		const requests = known.get(hash)?.requests ?? (await requestsOf(memory, session));

		known.set(hash, { path: session.path, requests });
		asked.push(...requests.map((request) => ({ ...request, session })));
	}

	if (known.size > sizeBefore) await saveKnown(memory, known);

	return asked;
}

/** The same for a request that is repeated in other case or spacing. */
export function wordsOf(value: string): string {
	return fold(value)
		.replace(/[\s,]+/g, " ")
		.replace(/[.!。]$/, "");
}

async function requestsOf(memory: Memory, session: Session): Promise<Request[]> {
	const text = await memory.search.textOf(session);
	const settled = new Set(stringsOf(propertiesIn(session.path, text)[DISTILLED]));
	const pace = pacer(memory.host.clock);
	const found: Request[] = [];

	for (const turn of turnsIn(text).filter(({ role }) => role === "user")) {
		for (const value of requestsIn(turn.text)) {
			// The note may have been edited since it passed the gate.
			const { report } = await admit(value, "withhold");
			const key = KEY_PREFIX + (await sha256(wordsOf(value))).slice(0, 8);

			if (!settled.has(key) && !report.redacted && !report.withheld) {
				found.push({ key, value, turn: turn.number });
			}
		}

		await pace();
	}

	return found;
}

type Known = Map<string, { readonly path: string; readonly requests: readonly Request[] }>;

async function loadKnown({ host }: Memory): Promise<Known> {
	const [bytes] = await host.cache.get([CACHE_KEY]).catch(() => []);
	const { version, notes } = fieldsOf(bytes && parseJson(decodeText(bytes).text));

	return new Map(version === VERSION && Array.isArray(notes) ? notes : []);
}

async function saveKnown({ host, manifest }: Memory, known: Known): Promise<void> {
	const notes = [...known].filter(([hash, { path }]) => manifest.files.get(path)?.hash === hash);
	const bytes = encodeText(JSON.stringify({ version: VERSION, notes }));

	await host.cache.put(new Map([[CACHE_KEY, bytes]])).catch(() => undefined);
}
