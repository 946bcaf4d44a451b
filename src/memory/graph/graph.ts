import type { Manifest } from "../../manifest/manifest";
import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { linkKey, resolveLink, splitLink } from "../../vault/link-resolver";
import { compareText, fold, nameOf, stemOf } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Memory } from "../memory";
import { textOf } from "../notes/format";
import { fileNameFor } from "../notes/names";
import { NoteFolder } from "../notes/note-folder";
import { keyOf, USUAL_WEIGHT, usualIdOf, type GraphEdge, type GraphNode } from "./model";
import { bareName, readNodeNote, type NodeNote } from "./node-note";
import { FreeProperties } from "./properties";
import type { WrittenEdge } from "./written-edges";

export const EDGE_PROPERTIES = new FreeProperties(["id", "weight"]);

const FOLDER = new NoteFolder("graph", readNodeNote);

/** The graph as its notes have it at one moment. */
export class Graph {
	readonly #notes = new Map<string, NodeNote>();
	readonly #idsByPath = new Map<string, string>();
	#idsByName: Map<string, string | undefined> | undefined;

	private constructor(
		private readonly manifest: Manifest,
		readonly folder: string,
		notes: readonly NodeNote[],
	) {
		// A copy of a note repeats its id. The original has the shorter name, and keeps it.
		const byClaim = notes.toSorted(
			(a, b) => Number(!a.id) - Number(!b.id) || a.path.length - b.path.length,
		);

		for (const note of byClaim) {
			const choices = [note.id, bareName(stemOf(note.path))];
			const id = choices.find((each) => each !== undefined && !this.#notes.has(each)) ?? note.path;

			this.#notes.set(id, note);
			this.#idsByPath.set(note.path, id);
		}
	}

	static async open(memory: Memory): Promise<Graph> {
		const notes = await FOLDER.read(memory);

		return new Graph(memory.manifest, FOLDER.pathIn(memory), notes);
	}

	has(id: string): boolean {
		return this.#notes.has(id);
	}

	/** Throws `not_found`, as `node` and `edgesFrom` do. */
	noteOf(id: string): NodeNote {
		const note = this.#notes.get(id);

		if (note) return note;

		const hint = didYouMean(
			this.#idNamed(id) ?? id,
			[...this.#notes.keys()].map((each) => clip(each)),
		);

		throw new SparksError(
			"not_found",
			`There is no node "${clip(id)}". ${hint}Find it with search, or add it with upsert_node.`,
		);
	}

	node(id: string): GraphNode {
		const { label, kind, properties, path } = this.noteOf(id);

		return { id, label, kind, properties, path };
	}

	/** In order of id. */
	nodes(): GraphNode[] {
		return [...this.#notes.keys()].sort(compareText).map((id) => this.node(id));
	}

	edges(): GraphEdge[] {
		return [...this.#notes.keys()].sort(compareText).flatMap((id) => this.edgesFrom(id));
	}

	/** An edge that is written twice counts once, as it is first written. */
	edgesFrom(from: string): GraphEdge[] {
		const note = this.noteOf(from);
		const edges = new Map<string, GraphEdge>();

		for (const written of note.edges) {
			const to = this.targetOf(written, note.path);
			const edge = to === undefined ? undefined : edgeOf(from, written, to);

			if (edge && !edges.has(keyOf(edge))) edges.set(keyOf(edge), edge);
		}

		return [...edges.values()];
	}

	/**
	 * The node that a link leads to in Obsidian. A link that leads nowhere, as after a rename that did
	 * not update links, is matched with the nodes' ids and labels.
	 */
	targetOf({ target }: WrittenEdge, sourcePath: string): string | undefined {
		const { path } = splitLink(target);

		if (path === "") return undefined;

		const resolved = resolveLink(path, sourcePath, this.manifest.files.pathsWithKey(linkKey(path)));

		if (resolved !== undefined) return this.#idsByPath.get(resolved);

		return this.#idNamed(bareName(nameOf(path).replace(/\.md$/i, "")));
	}

	/** Undefined unless exactly one node answers to the name. */
	#idNamed(name: string): string | undefined {
		if (!this.#idsByName) {
			const ids = new Map<string, string | undefined>();

			for (const [id, { label, path }] of this.#notes) {
				const names = [id, fileNameFor(label), bareName(stemOf(path))].map(fold);

				for (const each of new Set(names)) ids.set(each, ids.has(each) ? undefined : id);
			}

			this.#idsByName = ids;
		}

		return this.#idsByName.get(fold(name));
	}
}

function edgeOf(from: string, written: WrittenEdge, to: string): GraphEdge {
	const details = written.form === "line" ? written.on.details : {};
	const ends = { from, relation: written.relation, to };
	const weight = Number(textOf(details.weight));

	return {
		id: textOf(details.id) ?? usualIdOf(ends),
		...ends,
		weight: Number.isFinite(weight) ? weight : USUAL_WEIGHT,
		properties: EDGE_PROPERTIES.fromStored(details),
	};
}
