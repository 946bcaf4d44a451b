import { edgeStatement, nodeStatement } from "../memory/graph/cypher";
import type { NodeDetail } from "../memory/graph/explore";
import type { Graph } from "../memory/graph/graph";
import { GRAPH_LIMITS, keyOf, type GraphEdge, type GraphNode } from "../memory/graph/model";
import { sizeOf } from "../vault/fitting";
import { compareText } from "../vault/paths";
import { clip } from "../vault/wording";
import { FRAME, rankedPage } from "./memory-actions";
import type { Caller } from "./operation";
import { budgetFor, paginate, type PageRequest } from "./paging";

const PROSE_SHOWN = 1_000;

export interface GraphExport {
	readonly vault: string;
	readonly nodes: readonly GraphNode[];
	readonly edges: readonly GraphEdge[];
	/** Nodes and edges together. */
	readonly total: number;
	readonly next_cursor?: string;
}

export interface CypherExport extends Omit<GraphExport, "nodes" | "edges"> {
	readonly cypher: string;
}

/** Typing by hand can make properties too large for any result. They are then only in the note. */
export function shown<Item extends GraphNode | GraphEdge>(item: Item, { bounded }: Caller): Item {
	const isTooLarge = bounded && sizeOf(item.properties) > 2 * GRAPH_LIMITS.properties;

	return isTooLarge ? { ...item, properties: {}, truncated: true } : item;
}

export function detailPage(detail: NodeDetail, request: PageRequest, caller: Caller): object {
	const node = shown(detail.node, caller);
	const prose = caller.bounded ? clip(detail.prose, PROSE_SHOWN) : detail.prose;
	const head = { node, prose: prose || undefined, problem: detail.problem };
	const { items, ...rest } = rankedPage(
		detail.edges,
		request,
		caller,
		(edge) => shown(edge, caller),
		sizeOf(head),
	);

	return { ...head, edges: items, ...rest };
}

/** Every node comes before any edge, so that the pages can be loaded in order. */
export function exportPage(
	graph: Graph,
	vault: string,
	{ format, ...request }: PageRequest & { readonly format?: "json" | "cypher" },
	caller: Caller,
): GraphExport | CypherExport {
	const all = [
		...graph.nodes().map((item) => ({ item, order: `1${item.id}` })),
		...graph.edges().map((item) => ({ item, order: `2${keyOf(item)}` })),
	].sort((a, b) => compareText(a.order, b.order));

	const room = budgetFor(caller, request.limit) - FRAME;
	const orderOf = ({ order }: { order: string }): string => order;

	if (format === "cypher") {
		const { items, ...rest } = paginate(all, orderOf, request, room, ({ item }) =>
			"from" in item ? edgeStatement(vault, item) : nodeStatement(vault, item),
		);

		return { vault, cypher: items.join("\n"), ...rest };
	}

	const { items, ...rest } = paginate(all, orderOf, request, room, ({ item }) =>
		shown(item, caller),
	);
	const nodes = items.filter((item) => "kind" in item);
	const edges = items.filter((item) => "from" in item);

	return { vault, nodes, edges, ...rest };
}
