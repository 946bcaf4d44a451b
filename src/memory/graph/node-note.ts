import type { Manifest } from "../../manifest/manifest";
import { readFrontmatter } from "../../markdown/frontmatter";
import type { Properties } from "../../markdown/metadata";
import { fold, joinPath, stemOf } from "../../vault/paths";
import { FORMAT_KEY, propertiesIn, textOf } from "../notes/format";
import { fileNameFor, hasNamesake } from "../notes/names";
import type { Note } from "../notes/note-folder";
import { USUAL_KIND, type GraphNode } from "./model";
import { FreeProperties } from "./properties";
import { writtenEdges, type WrittenEdge } from "./written-edges";

/** Without it, the note of a node named Python would take the links to the wiki's page on Python. */
const SIGN = "@";

export const NODE_PROPERTIES = new FreeProperties(["id", "label", "kind", FORMAT_KEY]);

export interface NodeNote extends Note {
	/** Absent in a note that was made by hand, which goes by its name. */
	readonly id: string | undefined;
	readonly label: string;
	readonly kind: string;
	readonly properties: Properties;
	readonly edges: readonly WrittenEdge[];
	/** Why its properties could not be read. */
	readonly problem: string | undefined;
}

export function readNodeNote({ path, text }: Note): NodeNote {
	const stored = propertiesIn(path, text);
	const properties = NODE_PROPERTIES.fromStored(stored);
	const frontmatter = Object.keys(stored).length === 0 ? readFrontmatter(text) : undefined;

	const own = (name: string): string | undefined =>
		textOf(stored[name] ?? Object.entries(stored).find(([key]) => fold(key) === name)?.[1]);

	return {
		path,
		text,
		id: own("id"),
		label: own("label") ?? bareName(stemOf(path)),
		kind: own("kind") ?? USUAL_KIND,
		properties,
		edges: writtenEdges(text, properties),
		problem: frontmatter?.state === "invalid" ? frontmatter.message : undefined,
	};
}

export function bareName(name: string): string {
	return name.length > SIGN.length && name.startsWith(SIGN) ? name.slice(SIGN.length) : name;
}

/** Obsidian's graph shows a note's name, so a node's is made from its label. */
export function newNodePath(
	manifest: Manifest,
	folder: string,
	{ id, label }: Pick<GraphNode, "id" | "label">,
): string {
	const name = SIGN + (fileNameFor(label) || fileNameFor(id) || "node");

	for (let number = 1; ; number++) {
		const path = joinPath(folder, `${name}${number === 1 ? "" : ` ${number}`}.md`);

		if (!manifest.files.get(path) && !hasNamesake(manifest, path)) return path;
	}
}
