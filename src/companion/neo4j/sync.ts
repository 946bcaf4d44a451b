import { EDGE_TYPE, NODE_LABEL } from "../../memory/graph/cypher";
import type { GraphEdge, GraphNode } from "../../memory/graph/model";
import type { GraphExport } from "../../operations/graph-pages";
import { randomHex } from "../../vault/bytes";
import { SparksError } from "../../vault/errors";
import { inBatches } from "../../vault/scheduling";
import { runStatement } from "./query-api";
import type { Neo4jSettings } from "./settings";

const ROWS_AT_ONCE = 500;

const INDEX = `CREATE INDEX sparks_node IF NOT EXISTS FOR (n:${NODE_LABEL}) ON (n.vault, n.id)`;

const NODES = [
	`UNWIND $rows AS row MERGE (n:${NODE_LABEL} {vault: $vault, id: row.id})`,
	"SET n.label = row.label, n.kind = row.kind, n.properties = row.properties, n.sync = $sync",
].join(" ");

const EDGES = [
	"UNWIND $rows AS row",
	`MATCH (a:${NODE_LABEL} {vault: $vault, id: row.from}), (b:${NODE_LABEL} {vault: $vault, id: row.to})`,
	`MERGE (a)-[r:${EDGE_TYPE} {relation: row.relation}]->(b)`,
	"SET r.id = row.id, r.weight = toFloat(row.weight), r.properties = row.properties, r.sync = $sync",
].join(" ");

/** Only what an earlier sync wrote can go, and no node that has been given other relationships. */
const OLD_EDGES = `MATCH (:${NODE_LABEL} {vault: $vault})-[r:${EDGE_TYPE}]->() WHERE r.sync <> $sync DELETE r`;
const OLD_NODES = `MATCH (n:${NODE_LABEL} {vault: $vault}) WHERE n.sync <> $sync AND NOT (n)--() DELETE n`;

export interface SyncResult {
	readonly host: string;
	readonly nodes: number;
	readonly edges: number;
}

/** Makes Neo4j's copy match the graph. It removes nothing until all the rest has been written. */
export async function syncGraph(
	settings: Neo4jSettings,
	{ vault, nodes, edges }: GraphExport,
): Promise<SyncResult> {
	const run = { vault, sync: randomHex(16) };

	await runStatement(settings, INDEX).catch(unlessNotPermitted);

	for (const rows of inBatches(nodes.map(nodeRow), ROWS_AT_ONCE)) {
		await runStatement(settings, NODES, { ...run, rows });
	}

	for (const rows of inBatches(edges.map(edgeRow), ROWS_AT_ONCE)) {
		await runStatement(settings, EDGES, { ...run, rows });
	}

	await runStatement(settings, OLD_EDGES, run);
	await runStatement(settings, OLD_NODES, run);

	return { host: settings.endpoint.host, nodes: nodes.length, edges: edges.length };
}

function nodeRow({ id, label, kind, properties }: GraphNode): object {
	return { id, label, kind, properties: JSON.stringify(properties) };
}

function edgeRow(edge: GraphEdge): object {
	return { ...edge, properties: JSON.stringify(edge.properties) };
}

/** A user who may write but not make an index can still sync, more slowly. */
function unlessNotPermitted(error: unknown): void {
	const code = error instanceof SparksError ? error.details.neo4j_code : undefined;

	if (code !== "Neo.ClientError.Security.Forbidden") throw error;
}
