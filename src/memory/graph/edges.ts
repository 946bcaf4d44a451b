import type { Manifest } from "../../manifest/manifest";
import { linkTo } from "../../markdown/escape";
import type { Properties } from "../../markdown/metadata";
import { oneLine } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { nameOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { changeMemory } from "../change-memory";
import type { GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { checkLength } from "../notes/lengths";
import { hasNamesake } from "../notes/names";
import { rewrite } from "../notes/note-folder";
import { withEdge, withoutEdges } from "./edge-edits";
import { EDGE_PROPERTIES, Graph } from "./graph";
import {
	GRAPH_LIMITS,
	keyOf,
	USUAL_WEIGHT,
	usualIdOf,
	type EdgeEnds,
	type GraphEdge,
} from "./model";
import { readNodeNote } from "./node-note";
import { checkIdIsWhole } from "./nodes";
import { merged } from "./properties";
import type { WrittenEdge } from "./written-edges";

/** What is left out stays as it is. A property that is null is removed. */
export interface EdgeChange extends EdgeEnds {
	readonly id?: string;
	readonly weight?: number;
	readonly properties?: Properties;
}

/** An edge by its id, or by its ends. Two nodes with one edge between them need no relation. */
export type EdgeName = { readonly id: string } | (Omit<EdgeEnds, "relation"> & Partial<EdgeEnds>);

export interface UpsertedEdge extends GateReport {
	readonly edge: GraphEdge;
	readonly created: boolean;
}

/** Both nodes must exist. */
export async function upsertEdge(
	memory: Memory,
	client: string,
	{ id, from, relation, to, weight, properties }: EdgeChange,
): Promise<UpsertedEdge> {
	checkLength("id", id === usualIdOf({ from, relation, to }) ? "" : id, GRAPH_LIMITS.id);
	checkLength("relation", relation, GRAPH_LIMITS.relation);
	checkLength("properties", JSON.stringify(properties ?? {}), GRAPH_LIMITS.properties);

	return changeMemory(memory, {
		client,
		action: "upsert edge",
		input: { id, relation, properties },

		async plan(draft, change) {
			checkIdIsWhole(id, change.id);

			const graph = await Graph.open(memory);
			const note = graph.noteOf(from);
			const link = linkToNote(memory.manifest, graph.noteOf(to).path);
			const ends = { from, relation: oneLine(change.relation), to };
			const old = graph.edgesFrom(from).find((each) => keyOf(each) === keyOf(ends));

			const edge = {
				id: id ?? old?.id ?? usualIdOf(ends),
				...ends,
				weight: weight ?? old?.weight ?? USUAL_WEIGHT,
				properties: merged(old?.properties ?? {}, change.properties),
			};

			if (id !== undefined && id !== old?.id) checkIdIsFree(graph, id);
			if (JSON.stringify(edge) === JSON.stringify(old)) return { edge, created: false };

			const isIt = writing(graph, ends);
			const text = withEdge(note, isIt, {
				relation: ends.relation,
				link,
				details: detailsOf(edge),
			});

			if (!readNodeNote({ path: note.path, text }).edges.some(isIt)) {
				throw new SparksError(
					"conflict",
					`Nothing was saved, since no link in ${note.path} could lead to ${graph.noteOf(to).path}. The person can give that note a plainer name.`,
				);
			}

			await rewrite(draft, note, text);

			return { edge, created: !old };
		},
	});
}

export function deleteEdge(
	memory: Memory,
	client: string,
	name: EdgeName,
): Promise<{ deleted: string }> {
	return changeMemory(memory, {
		client,
		action: "delete edge",
		input: {},

		async plan(draft) {
			const graph = await Graph.open(memory);
			const edge = findEdge(graph, name);
			const note = graph.noteOf(edge.from);

			await rewrite(draft, note, withoutEdges(note, writing(graph, edge)).text);

			return { deleted: edge.id };
		},
	});
}

function findEdge(graph: Graph, name: EdgeName): GraphEdge {
	const matches =
		"id" in name
			? graph.edges().filter(({ id }) => id === name.id)
			: graph
					.edgesFrom(name.from)
					.filter(
						({ relation, to }) => to === name.to && relation === oneLine(name.relation ?? relation),
					);

	const [first] = matches;

	if (first && matches.length === 1) return first;

	if (first) {
		throw new SparksError("ambiguous", `${matches.length} edges fit. Give from, relation and to.`, {
			candidates: matches.slice(0, 10).map((edge) => clip(keyOf(edge), 500)),
		});
	}

	throw new SparksError("not_found", "There is no such edge. A node's edges come with get.");
}

function checkIdIsFree(graph: Graph, id: string): void {
	if (!graph.edges().some((edge) => edge.id === id)) return;

	throw new SparksError(
		"conflict",
		`Another edge has the id "${id}". Delete that one first, or leave id out.`,
	);
}

/** Picks out the places in its node's note where an edge is written. */
function writing(graph: Graph, { from, relation, to }: EdgeEnds): (edge: WrittenEdge) => boolean {
	const { path } = graph.noteOf(from);

	return (edge) => edge.relation === relation && graph.targetOf(edge, path) === to;
}

function linkToNote(manifest: Manifest, path: string): string {
	return linkTo(hasNamesake(manifest, path) ? path : nameOf(path));
}

function detailsOf(edge: GraphEdge): Properties {
	return {
		id: edge.id === usualIdOf(edge) ? undefined : edge.id,
		weight: edge.weight === USUAL_WEIGHT ? undefined : edge.weight,
		...EDGE_PROPERTIES.toStored(edge.properties),
	};
}
