import * as z from "zod";
import type { Memory } from "../memory/memory";
import { distillSessions } from "../memory/sessions/distill/distill";
import { readGivenMessages } from "../memory/sessions/given-messages";
import { saveSession } from "../memory/sessions/save";
import { scrollSession } from "../memory/sessions/scroll";
import { searchSessions, type TurnHit } from "../memory/sessions/search";
import { findSession, listSessions, type Session } from "../memory/sessions/stored-sessions";
import { firstThatFit } from "../vault/fitting";
import { paging, shortText } from "./fields";
import { FRAME, needing, rankedPage, USUAL_MATCHES } from "./memory-actions";
import { defineOperation, type Caller } from "./operation";
import { budgetFor, cursorAt, positionOf } from "./paging";

/** More than this could never fit in a bounded result. */
const MOST_HITS = 200;

/** How many of the latest sessions are distilled when none is named. */
const RECENT_SESSIONS = 20;

const turnCount = z.number().int().min(0);

/** Listed as text, since a schema may have no objects in it. Models send the list itself too. */
const jsonText = z.preprocess(
	(value) => (typeof value === "object" ? JSON.stringify(value) : value),
	z.string().min(1),
);

const schema = z.strictObject({
	action: z.enum(["save", "list", "search", "scroll", "distill"]),
	id: shortText().optional(),
	title: shortText().optional(),
	project: shortText().optional(),
	messages: jsonText.optional().describe("JSON list of {role, content}"),
	imported_from: shortText().optional(),
	query: z.string().trim().min(1).optional(),
	around: turnCount.optional(),
	before: turnCount.optional(),
	after: turnCount.optional(),
	approved: z.boolean().optional(),
	keys: z.array(shortText()).optional(),
	...paging,
});

type Input = z.output<typeof schema>;
type Action = (memory: Memory, input: Input, caller: Caller) => Promise<object>;

interface Listed {
	readonly total: number;
	readonly next_cursor?: string;
}

export interface SessionList extends Listed {
	readonly sessions: readonly Session[];
}

export interface SessionMatches extends Listed {
	readonly results: readonly TurnHit[];
}

const ACTIONS: Readonly<Record<Input["action"], Action>> = {
	save(memory, input, caller) {
		const {
			id,
			title,
			project,
			messages,
			imported_from: importedFrom,
		} = needing(input, "messages");

		return saveSession(memory, caller.name, {
			id,
			title,
			project,
			importedFrom,
			messages: readGivenMessages(messages),
		});
	},

	async list(memory, input, caller): Promise<SessionList> {
		const { items, ...rest } = rankedPage(
			await sessionsFor(memory, input),
			input,
			caller,
			(session) => session,
		);

		return { sessions: items, ...rest };
	},

	async search(memory, input, caller): Promise<SessionMatches> {
		const { query, limit, cursor } = needing(input, "query");
		const skip = positionOf(cursor);
		const most = Math.min(limit ?? USUAL_MATCHES, caller.bounded ? MOST_HITS : Infinity);
		const within = await sessionsFor(memory, input);
		const found = await searchSessions(memory, { query, within, skip, limit: most });
		const results = firstThatFit(found.results, budgetFor(caller, limit) - FRAME);
		const given = skip + results.length;

		return {
			results,
			total: found.total,
			next_cursor: given < found.total ? cursorAt(given) : undefined,
		};
	},

	async scroll(memory, input, caller) {
		const session = await findSession(memory, needing(input, "id").id);

		return scrollSession(memory, session, input, budgetFor(caller, input.limit));
	},

	async distill(memory, input, caller) {
		return distillSessions(memory, caller.name, {
			sessions: (await sessionsFor(memory, input)).slice(0, RECENT_SESSIONS),
			approved: input.approved ?? false,
			keys: input.keys,
			room: budgetFor(caller, input.limit) - FRAME,
		});
	},
};

export const sessions = defineOperation({
	name: "sparks_sessions",
	title: "Past sessions",
	description:
		"Past conversations. save with the same id adds to one. search finds turns; scroll shows those around one. distill proposes facts the person asked to keep, and adds them if approved.",
	input: schema,
	set: "memory",
	access: "read",
	writes: ({ action, approved }) =>
		action === "save" || (action === "distill" && approved === true),
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) => ACTIONS[input.action](wiki, input, caller),
});

async function sessionsFor(memory: Memory, { id, project }: Input): Promise<Session[]> {
	return id === undefined ? listSessions(memory, project) : [await findSession(memory, id)];
}
