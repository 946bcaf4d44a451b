import type { GraphEdge, GraphNode } from "./model";

/**
 * Cypher cannot take a label or a type as a parameter, so these two are fixed, and a kind or a
 * relation is a property. Neo4j has no nested values, so the free properties are JSON text.
 */
export const NODE_LABEL = "SparksNode";
export const EDGE_TYPE = "SPARKS_REL";

const ESCAPES: Readonly<Record<string, string>> = {
	"\\": "\\\\",
	"'": "\\'",
	"\n": "\\n",
	"\r": "\\r",
	"\t": "\\t",
};

/** One line, which is safe to run again. */
export function nodeStatement(vault: string, { id, label, kind, properties }: GraphNode): string {
	return `MERGE ${pattern("n", vault, id)} SET n.label = ${literal(label)}, n.kind = ${literal(kind)}, n.properties = ${literal(JSON.stringify(properties))};`;
}

/** One line, which is safe to run again once both nodes exist. */
export function edgeStatement(vault: string, edge: GraphEdge): string {
	const { id, from, relation, to, weight, properties } = edge;

	return [
		`MATCH ${pattern("a", vault, from)}, ${pattern("b", vault, to)}`,
		`MERGE (a)-[r:${EDGE_TYPE} {relation: ${literal(relation)}}]->(b)`,
		`SET r.id = ${literal(id)}, r.weight = ${floatLiteral(weight)}, r.properties = ${literal(JSON.stringify(properties))};`,
	].join(" ");
}

function pattern(variable: string, vault: string, id: string): string {
	return `(${variable}:${NODE_LABEL} {vault: ${literal(vault)}, id: ${literal(id)}})`;
}

function literal(text: string): string {
	const escaped = text.replace(
		/[\\'\p{Cc}\p{Cs}\u2028\u2029]/gu,
		(character) =>
			ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
	);

	return `'${escaped}'`;
}

/** A whole number could be too large for Cypher's integers. */
function floatLiteral(number: number): string {
	const text = String(number).replace("e+", "e");

	return /[.e]/.test(text) ? text : `${text}.0`;
}
