import type { SyncResult } from "../../../companion/neo4j/sync";
import type { UpsertedEdge } from "../../../memory/graph/edges";
import type { Neighbour, NodeDetail } from "../../../memory/graph/explore";
import { USUAL_WEIGHT, type GraphEdge, type GraphNode } from "../../../memory/graph/model";
import type { DeletedNode, UpsertedNode } from "../../../memory/graph/nodes";
import type { CypherExport, GraphExport } from "../../../operations/graph-pages";
import { count } from "../../../vault/wording";
import { section } from "../../output";
import { orElse } from "./run-action";

export function upsertedNodeLines({ node, created }: UpsertedNode): string[] {
	return [`${created ? "Added" : "Updated"} ${nodeLine(node)} in ${node.path}`];
}

export function upsertedEdgeLines({ edge, created }: UpsertedEdge): string[] {
	return [`${created ? "Added" : "Updated"} ${edgeLine(edge)}`];
}

export function deletedNodeLines({ deleted, edges_deleted, prose_kept_in }: DeletedNode): string[] {
	return [
		`Deleted ${deleted} and ${count(edges_deleted, "edge")}.`,
		...(prose_kept_in ? [`The prose of its note is now in ${prose_kept_in}.`] : []),
	];
}

export function deletedEdgeLines({ deleted }: { deleted: string }): string[] {
	return [`Deleted ${deleted}.`];
}

export function detailLines({ node, prose, problem, edges }: NodeDetail): string[] {
	const paragraphs = [problem, prose].flatMap((each) => (each ? ["", each] : []));

	return [nodeLine(node), node.path, ...paragraphs, ...section("Edges", edges.map(edgeLine))];
}

export function neighbourLines({
	neighbors,
}: {
	neighbors: readonly Neighbour[];
}): readonly string[] {
	const lines = neighbors.map(
		({ node, edge, depth }) => `${depth}  ${nodeLine(node)}  by ${edgeLine(edge)}`,
	);

	return orElse(lines, "It has no neighbours.");
}

export function matchLines({ nodes }: { nodes: readonly GraphNode[] }): readonly string[] {
	return orElse(nodes.map(nodeLine), "No node matches.");
}

export function exportLines(graph: GraphExport | CypherExport): string[] {
	return ["cypher" in graph ? graph.cypher : JSON.stringify(graph, undefined, 2)];
}

export function syncLines({ host, nodes, edges }: SyncResult): string[] {
	return [`Synced ${count(nodes, "node")} and ${count(edges, "edge")} to ${host}.`];
}

function nodeLine({ id, label, kind, properties }: GraphNode): string {
	return `${id}: ${label} (${kind})${propertiesText(properties)}`;
}

function edgeLine({ from, relation, to, weight, properties }: GraphEdge): string {
	const weighing = weight === USUAL_WEIGHT ? "" : `, weight ${weight}`;

	return `${from} -[${relation}]-> ${to}${weighing}${propertiesText(properties)}`;
}

function propertiesText(properties: object): string {
	return Object.keys(properties).length > 0 ? ` ${JSON.stringify(properties)}` : "";
}
