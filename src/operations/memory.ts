import * as z from "zod";
import { consolidate } from "../memory/documents/consolidate";
import { identityOf } from "../memory/documents/document-names";
import { listDocuments, readDocument, type MemoryDocument } from "../memory/documents/documents";
import { markSeen, writeDocument } from "../memory/documents/write-document";
import type { Fact } from "../memory/facts/fact";
import { addFact, forgetFact, listFacts, replaceFact } from "../memory/facts/facts";
import { recallFacts } from "../memory/facts/recall-facts";
import type { Memory } from "../memory/memory";
import { overviewOf } from "../memory/overview";
import { SparksError } from "../vault/errors";
import { largestThatFits, sizeOf } from "../vault/fitting";
import { compareText, fold } from "../vault/paths";
import { prefixOf } from "../vault/wording";
import { paging, shortText } from "./fields";
import { FRAME, lacking, needing, rankedPage } from "./memory-actions";
import { presentOverview, shownFact } from "./memory-overview";
import { defineOperation, type Caller } from "./operation";
import { budgetFor, paginate, type Page } from "./paging";

const WRITING = ["add", "replace", "forget", "consolidate", "set_doc"] as const;

const schema = z.strictObject({
	action: z.enum([...WRITING, "list", "recall", "get_doc", "overview"]),
	id: shortText().optional(),
	key: shortText().optional(),
	value: z.string().optional(),
	query: shortText().optional(),
	doc: shortText().optional().describe("MEMORY, USER, identity/<agent> or shared/<name>"),
	revision: shortText().optional(),
	...paging,
});

type Input = z.output<typeof schema>;
type Action = (memory: Memory, input: Input, caller: Caller) => Promise<object>;

export interface FactList {
	readonly facts: readonly Fact[];
	readonly total: number;
	readonly next_cursor?: string;
}

const ACTIONS: Readonly<Record<Input["action"], Action>> = {
	add: (memory, input, { name }) => addFact(memory, name, needing(input, "key", "value")),

	async replace(memory, input, caller) {
		const { id, key, value } = input;

		if (id === undefined ? value === undefined : (key ?? value) === undefined) {
			throw lacking("replace", (id ?? key) ? "value" : "id or key, and value");
		}

		const changes = { key: id === undefined ? undefined : key, value };

		return shownFact(await replaceFact(memory, caller.name, factNamedBy(input), changes), caller);
	},

	async forget(memory, input, caller) {
		const { forgotten } = await forgetFact(memory, caller.name, factNamedBy(input));

		return { forgotten: shownFact(forgotten, caller) };
	},

	async list(memory, input, caller) {
		const facts = (await listFacts(memory))
			.map((fact) => ({ fact, order: `${fold(fact.key).slice(0, 100)}\n${fact.id}` }))
			.sort((a, b) => compareText(a.order, b.order));

		const room = budgetFor(caller, input.limit) - FRAME;

		return factList(
			paginate(
				facts,
				({ order }) => order,
				input,
				room,
				({ fact }) => shownFact(fact, caller),
			),
		);
	},

	async recall(memory, input, caller) {
		const facts = await recallFacts(memory, needing(input, "query").query);

		return factList(rankedPage(facts, input, caller, (fact) => shownFact(fact, caller)));
	},

	consolidate: (memory, _input, { name }) => consolidate(memory, name),

	async get_doc(memory, input, caller) {
		if (input.doc === undefined) return documentList(memory, input, caller);

		const document = await readDocument(memory, ownIdentityOr(input.doc, caller));
		const part = partOf(document, input, caller);

		if (part.next_cursor === undefined) await markSeen(memory, caller.name, document);

		return part;
	},

	overview: async (memory, { limit }, caller) =>
		presentOverview(await overviewOf(memory), limit, caller),

	set_doc(memory, input, caller) {
		const { doc, value: content, revision } = needing(input, "doc", "value");

		return writeDocument(memory, caller.name, {
			doc: ownIdentityOr(doc, caller),
			content,
			revision,
		});
	},
};

export const memory = defineOperation({
	name: "sparks_memory",
	title: "Facts and documents",
	description:
		"Lasting facts (a unique key, a value), and documents. set_doc replaces doc with value: get_doc first. consolidate fills MEMORY and USER with recent facts.",
	input: schema,
	set: "memory",
	access: "read",
	writes: ({ action }) => WRITING.some((each) => each === action),
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) => ACTIONS[input.action](wiki, input, caller),
});

function factNamedBy({ action, id, key }: Input): string {
	const name = id ?? key;

	if (name === undefined) throw lacking(action, "id or key");

	return name;
}

function factList({ items, ...rest }: Page<Fact>): FactList {
	return { facts: items, ...rest };
}

function ownIdentityOr(doc: string, caller: Caller): string {
	return fold(doc) === "identity" ? identityOf(caller.name) : doc;
}

async function documentList(memory: Memory, input: Input, caller: Caller): Promise<object> {
	const room = budgetFor(caller, input.limit) - FRAME;
	const { items, ...rest } = paginate(await listDocuments(memory), ({ doc }) => doc, input, room);

	return { docs: items, ...rest };
}

/** As with a page, the revision comes only with the end of the text. */
function partOf(
	{ content, revision, ...usage }: MemoryDocument,
	{ cursor, limit }: Input,
	caller: Caller,
): Partial<MemoryDocument> & { next_cursor?: string } {
	const [, readAt = revision, offset = "0"] = /^(\w+)-(\d+)$/.exec(cursor ?? "") ?? [];

	if (cursor !== undefined && (readAt !== revision || offset === "0")) {
		throw new SparksError(
			"conflict",
			`${usage.doc} has changed, or that is not its cursor. Get it again from the start.`,
		);
	}

	const rest = content.slice(Number(offset));
	const room = budgetFor(caller, limit) - sizeOf(usage) - FRAME;

	if (sizeOf(rest) <= room) return { ...usage, content: rest, revision };

	const part = prefixOf(
		rest,
		largestThatFits(room, (length) => sizeOf(rest.slice(0, length)) <= room),
	);

	return { ...usage, content: part, next_cursor: `${revision}-${Number(offset) + part.length}` };
}
