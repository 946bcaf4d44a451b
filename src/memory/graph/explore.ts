import { foldWord } from "../../search/words";
import { compareText } from "../../vault/paths";
import { proseOf } from "./edge-edits";
import type { Graph } from "./graph";
import type { GraphEdge, GraphNode } from "./model";
import type { WrittenEdge } from "./written-edges";

export type Direction = "in" | "out" | "both";

export interface Walk {
	readonly direction: Direction;
	readonly depth: number;
	/** Only edges of this relation are followed. */
	readonly relation?: string;
}

export interface Neighbour {
	readonly node: GraphNode;
	/** The one that leads to it. */
	readonly edge: GraphEdge;
	readonly direction: "in" | "out";
	readonly depth: number;
}

export interface NodeDetail {
	readonly node: GraphNode;
	/** What its note says besides its edges. */
	readonly prose: string;
	/** Those that leave it, then those that reach it. */
	readonly edges: readonly GraphEdge[];
	readonly problem?: string;
}

export function detailOf(graph: Graph, id: string): NodeDetail {
	const note = graph.noteOf(id);
	const isEdge = (edge: WrittenEdge): boolean => graph.targetOf(edge, note.path) !== undefined;
	const incoming = graph.edges().filter(({ from, to }) => to === id && from !== id);

	return {
		node: graph.node(id),
		prose: proseOf(note, isEdge),
		edges: [...graph.edgesFrom(id), ...incoming],
		problem: note.problem && `Its note's properties cannot be read: ${note.problem}`,
	};
}

/** A row for each edge that leads further out from a node: the nearest first, then the heaviest. */
export function neighboursOf(
	graph: Graph,
	id: string,
	{ direction, depth, relation }: Walk,
): Neighbour[] {
	const edges = graph
		.edges()
		.filter((edge) => relation === undefined || edge.relation === relation);
	const depths = new Map([[graph.node(id).id, 0]]);
	const found: Neighbour[] = [];

	for (let level = 1, grew = true; level <= depth && grew; level++) {
		const known = depths.size;

		const follow = (edge: GraphEdge, near: string, far: string, way: "in" | "out"): void => {
			const isOwnLoop = near === id && far === id;

			if (depths.get(near) !== level - 1 || ((depths.get(far) ?? level) < level && !isOwnLoop))
				return;
			if (!isOwnLoop) depths.set(far, level);

			found.push({ node: graph.node(far), edge, direction: way, depth: level });
		};

		for (const edge of edges) {
			const isRepeat = direction === "both" && edge.from === edge.to;

			if (direction !== "in") follow(edge, edge.from, edge.to, "out");
			if (direction !== "out" && !isRepeat) follow(edge, edge.to, edge.from, "in");
		}

		grew = depths.size > known;
	}

	return found.sort(
		(a, b) =>
			a.depth - b.depth || b.edge.weight - a.edge.weight || compareText(a.node.id, b.node.id),
	);
}

/** The nodes that hold every word of the query, even inside a word. Matches by name come first. */
export function searchNodes(graph: Graph, query: string): GraphNode[] {
	const whole = foldWord(query);
	const words = whole.split(/\s+/);

	const rankOf = ({ id, label, kind, properties, path }: GraphNode): number => {
		const names = [id, label, path.slice(graph.folder.length + 1, -".md".length)].map(foldWord);
		const all = [...names, foldWord(kind), foldWord(textIn(properties))].join("\n");

		if (!words.every((word) => all.includes(word))) return 0;
		if (names.includes(whole)) return 3;

		return words.every((word) => names.some((name) => name.includes(word))) ? 2 : 1;
	};

	return graph
		.nodes()
		.map((node) => ({ node, rank: rankOf(node) }))
		.filter(({ rank }) => rank > 0)
		.sort((a, b) => b.rank - a.rank)
		.map(({ node }) => node);
}

/** Keys and values, without the escapes that JSON would add. */
function textIn(value: unknown): string {
	if (Array.isArray(value)) return value.map(textIn).join("\n");
	if (typeof value === "object" && value !== null) return textIn(Object.entries(value));

	return typeof value === "string" ? value : JSON.stringify(value);
}
