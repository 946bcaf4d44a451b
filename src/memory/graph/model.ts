import type { Properties } from "../../markdown/metadata";

/** In code points. Properties are measured as JSON. */
export const GRAPH_LIMITS = {
	id: 160,
	label: 512,
	kind: 80,
	relation: 120,
	properties: 4_000,
} as const;

export const USUAL_KIND = "entity";
export const USUAL_RELATION = "related_to";
export const USUAL_WEIGHT = 1;

export interface GraphNode {
	readonly id: string;
	readonly label: string;
	readonly kind: string;
	readonly properties: Properties;
	readonly path: string;
}

/** Two nodes have at most one edge for each relation, in each direction. */
export interface EdgeEnds {
	readonly from: string;
	readonly relation: string;
	readonly to: string;
}

export interface GraphEdge extends EdgeEnds {
	readonly id: string;
	readonly weight: number;
	readonly properties: Properties;
}

/** The id of an edge that was not given one. */
export function usualIdOf({ from, relation, to }: EdgeEnds): string {
	return `${from}:${relation}:${to}`;
}

/** Unlike an id, it is never the same for two edges. */
export function keyOf({ from, relation, to }: EdgeEnds): string {
	return JSON.stringify([from, relation, to]);
}
