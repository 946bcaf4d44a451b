import * as z from "zod";
import type { Properties } from "../markdown/metadata";
import { deleteEdge, upsertEdge } from "../memory/graph/edges";
import { detailOf, neighboursOf, searchNodes, type Direction } from "../memory/graph/explore";
import { Graph } from "../memory/graph/graph";
import { USUAL_RELATION } from "../memory/graph/model";
import { deleteNode, upsertNode } from "../memory/graph/nodes";
import type { Memory } from "../memory/memory";
import { SparksError } from "../vault/errors";
import { readGivenProperties } from "../wiki/edits/given-properties";
import { paging, positiveInteger, shortText } from "./fields";
import { detailPage, exportPage, shown } from "./graph-pages";
import { lacking, needing, rankedPage } from "./memory-actions";
import { defineOperation, type Caller } from "./operation";

const WRITING = ["upsert_node", "upsert_edge", "delete_node", "delete_edge", "sync_neo4j"] as const;

const DIRECTIONS: Readonly<Record<string, Direction>> = { incoming: "in", outgoing: "out" };

const schema = z.strictObject({
	action: z.enum([...WRITING, "get", "search", "neighbors", "export"]),
	id: shortText().optional(),
	label: shortText().optional(),
	kind: shortText().optional(),
	from: shortText().optional(),
	relation: shortText().optional(),
	to: shortText().optional(),
	weight: z.number().optional(),
	// A schema must be flat, but a model that is asked for JSON often sends the object itself.
	properties: z
		.preprocess((given) => (typeof given === "object" ? JSON.stringify(given) : given), z.string())
		.optional()
		.describe("JSON object; null removes a key"),
	direction: z
		.preprocess((given) => DIRECTIONS[String(given)] ?? given, z.enum(["in", "out", "both"]))
		.optional(),
	depth: positiveInteger().optional(),
	query: shortText().optional(),
	format: z.enum(["json", "cypher"]).optional(),
	...paging,
});

type Input = z.output<typeof schema>;
type Action = (memory: Memory, input: Input, caller: Caller) => Promise<object>;

const ACTIONS: Readonly<Record<Input["action"], Action>> = {
	async upsert_node(memory, input, caller) {
		const change = { ...needing(input, "id"), properties: propertiesOf(input) };
		const result = await upsertNode(memory, caller.name, change);

		return { ...result, node: shown(result.node, caller) };
	},

	async upsert_edge(memory, input, caller) {
		const { relation = USUAL_RELATION, ...rest } = needing(input, "from", "to");
		const change = { ...rest, relation, properties: propertiesOf(input) };
		const result = await upsertEdge(memory, caller.name, change);

		return { ...result, edge: shown(result.edge, caller) };
	},

	delete_node: (memory, input, { name }) => deleteNode(memory, name, needing(input, "id").id),

	delete_edge(memory, { id, from, relation, to }, { name }) {
		if (from !== undefined && to !== undefined)
			return deleteEdge(memory, name, { from, relation, to });
		if (id !== undefined) return deleteEdge(memory, name, { id });

		throw lacking("delete_edge", "id, or from and to");
	},

	async get(memory, input, caller) {
		const { id } = needing(input, "id");

		return detailPage(detailOf(await Graph.open(memory), id), input, caller);
	},

	async search(memory, input, caller) {
		const { query, kind } = needing(input, "query");
		const matches = searchNodes(await Graph.open(memory), query);
		const nodes = matches.filter((node) => kind === undefined || node.kind === kind);
		const { items, ...rest } = rankedPage(nodes, input, caller, (node) => shown(node, caller));

		return { nodes: items, ...rest };
	},

	async neighbors(memory, input, caller) {
		const { id, direction = "both", depth = 1, relation } = needing(input, "id");
		const found = neighboursOf(await Graph.open(memory), id, { direction, depth, relation });

		const { items, ...rest } = rankedPage(found, input, caller, (row) => ({
			...row,
			node: shown(row.node, caller),
			edge: shown(row.edge, caller),
		}));

		return { neighbors: items, ...rest };
	},

	export: async (memory, input, caller) =>
		exportPage(await Graph.open(memory), memory.host.vault.name, input, caller),

	// The companion takes this call before it gets here.
	sync_neo4j() {
		throw new SparksError(
			"forbidden",
			'The plugin sends nothing over the network. Connect through "sparks serve", or the person can run "sparks memory graph sync-neo4j".',
		);
	},
};

export const graph = defineOperation({
	name: "sparks_graph",
	title: "Knowledge graph",
	description:
		"A graph of typed nodes, and edges between nodes that exist. An upsert keeps what it is not given.",
	input: schema,
	set: "memory",
	access: "read",
	writes: ({ action }) => WRITING.some((each) => each === action),
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) => ACTIONS[input.action](wiki, input, caller),
});

function propertiesOf({ properties = "" }: Input): Properties | undefined {
	return /^\s*(?:\{\s*\}\s*)?$/.test(properties) ? undefined : readGivenProperties(properties);
}
