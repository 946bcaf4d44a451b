import type { Draft } from "../../changes/draft";
import type { Properties } from "../../markdown/metadata";
import { SparksError } from "../../vault/errors";
import { stemOf } from "../../vault/paths";
import { changeMemory } from "../change-memory";
import type { GateReport } from "../gate/gate";
import { memoryPath, type Memory } from "../memory";
import { FORMAT, withProperties } from "../notes/format";
import { checkLength } from "../notes/lengths";
import { rewrite } from "../notes/note-folder";
import { proseOf, withoutEdges } from "./edge-edits";
import { Graph } from "./graph";
import { GRAPH_LIMITS, USUAL_KIND, type GraphNode } from "./model";
import { newNodePath, NODE_PROPERTIES, type NodeNote } from "./node-note";
import { merged } from "./properties";
import type { WrittenEdge } from "./written-edges";

/** Where the note of a deleted node goes, if it holds a person's words. */
const KEPT_FOLDER = "former nodes";

/** What is left out stays as it is. A property that is null is removed. */
export interface NodeChange {
	readonly id: string;
	readonly label?: string;
	readonly kind?: string;
	readonly properties?: Properties;
}

export interface UpsertedNode extends GateReport {
	readonly node: GraphNode;
	readonly created: boolean;
}

export interface DeletedNode {
	readonly deleted: string;
	readonly edges_deleted: number;
	/** Where the prose of its note now is. */
	readonly prose_kept_in?: string;
}

export async function upsertNode(
	memory: Memory,
	client: string,
	{ id, label, kind, properties }: NodeChange,
): Promise<UpsertedNode> {
	checkLength("id", id, GRAPH_LIMITS.id);
	checkLength("label", label, GRAPH_LIMITS.label);
	checkLength("kind", kind, GRAPH_LIMITS.kind);
	checkLength("properties", JSON.stringify(properties ?? {}), GRAPH_LIMITS.properties);

	return changeMemory(memory, {
		client,
		action: "upsert node",
		input: { id, label, kind, properties },

		async plan(draft, change) {
			checkIdIsWhole(id, change.id);

			const graph = await Graph.open(memory);
			const old = graph.has(id) ? graph.noteOf(id) : undefined;
			const names = {
				id,
				label: change.label ?? old?.label ?? id,
				kind: change.kind ?? old?.kind ?? USUAL_KIND,
			};
			const path = old?.path ?? newNodePath(memory.manifest, graph.folder, names);
			const node = { ...names, properties: merged(old?.properties ?? {}, change.properties), path };
			const stored = { ...names, ...NODE_PROPERTIES.toStored(change.properties ?? {}), ...FORMAT };
			const text = withProperties(path, old?.text ?? "", stored);

			if (old) await rewrite(draft, old, text);
			else await create(draft, path, text);

			return { node, created: !old };
		},
	});
}

/** Takes with it the edges that leave it and those that reach it. */
export function deleteNode(memory: Memory, client: string, id: string): Promise<DeletedNode> {
	return changeMemory(memory, {
		client,
		action: "delete node",
		input: {},

		async plan(draft) {
			const graph = await Graph.open(memory);
			const note = graph.noteOf(id);
			const edges = graph.edges().filter(({ from, to }) => from === id || to === id);

			for (const from of new Set(edges.map((edge) => edge.from))) {
				const source = graph.noteOf(from);
				const reachesIt = (edge: WrittenEdge): boolean => graph.targetOf(edge, source.path) === id;

				if (from !== id) await rewrite(draft, source, withoutEdges(source, reachesIt).text);
			}

			const prose_kept_in = await keepProse(memory, draft, graph, note);

			await rewrite(draft, note, undefined);

			return { deleted: id, edges_deleted: edges.length, prose_kept_in };
		},
	});
}

/** Two ids that differ only in a secret would become one, and the second node overwrite the first. */
export function checkIdIsWhole(given: string | undefined, screened: string | undefined): void {
	if (given === screened) return;

	throw new SparksError(
		"forbidden",
		"Nothing was saved. The id holds what looks like a secret. Choose another.",
	);
}

async function create(draft: Draft, path: string, text: string): Promise<void> {
	if (await draft.read(path)) {
		throw new SparksError("conflict", `${path} has just appeared. Nothing was saved. Try again.`);
	}

	await draft.writeText(path, text);
}

/** The copy has the same name if it can, so that links in other prose still find it. */
async function keepProse(
	memory: Memory,
	draft: Draft,
	graph: Graph,
	note: NodeNote,
): Promise<string | undefined> {
	const isEdge = (edge: WrittenEdge): boolean => graph.targetOf(edge, note.path) !== undefined;

	if (proseOf(note, isEdge) === "" && note.problem === undefined) return undefined;

	for (let number = 1; ; number++) {
		const name = `${stemOf(note.path)}${number === 1 ? "" : ` ${number}`}.md`;
		const path = memoryPath(memory, `${KEPT_FOLDER}/${name}`);

		if (await draft.read(path)) continue;

		await draft.writeText(path, withoutEdges(note, isEdge).text);

		return path;
	}
}
