import { reanchorLinks } from "../../markdown/edits/edit-anchors";
import { retargetLinks, type FoundLink, type NewTarget } from "../../markdown/edits/edit-links";
import { replacePathInProse } from "../../markdown/edits/edit-paths";
import { tryEditing } from "../../markdown/edits/property-block";
import { applySplices } from "../../markdown/edits/splice";
import { readOutline } from "../../markdown/index-note/outline";
import type { MoveSource } from "../fixes/fix";
import { moveSources } from "../fixes/move-sources";
import type { Wiki } from "../wiki";
import type { StoredLink } from "./inbound";
import { syntaxOf } from "./link-targets";
import type { Relocation } from "./relocation";
import { resealed } from "./reseal";

export interface Holder {
	readonly path: string;
	readonly text: string;
	readonly links: readonly StoredLink[];
}

export interface Relinked {
	readonly text: string;
	/** False when some link could not be given its new path. */
	readonly complete: boolean;
}

/** Gives each link and citation in a note the target that keeps its meaning after a move. */
export async function relinkNote(wiki: Wiki, move: Relocation, note: Holder): Promise<Relinked> {
	const role = wiki.layout.roleOf(note.path);

	// Only the person changes the profile's properties.
	const linked = await relink(move, note, ({ key }) => role !== "profile" || key === undefined);

	if (role === "index") return { ...linked, text: withEntriesMoved(move, note.path, linked.text) };
	if (role !== "page") return linked;

	const cited = tryEditing(() => withCitationsMoved(wiki, move, { ...note, text: linked.text }));

	return cited === undefined ? { ...linked, complete: false } : { ...linked, text: cited };
}

/** As `relinkNote`, for only what stands between Sparks' markers. */
export async function relinkBlock(move: Relocation, note: Holder): Promise<string> {
	return (await relink(move, note, ({ generated }) => generated)).text;
}

async function relink(
	move: Relocation,
	{ path: holder, text }: Holder,
	mayChange: (link: FoundLink) => boolean,
): Promise<Relinked> {
	let due = 0;

	const choose = (link: FoundLink): NewTarget | undefined => {
		const path = move.newTargetOf({ target: link.path, syntax: syntaxOf(link.original), holder });
		if (path === undefined) return undefined;

		due++;

		return mayChange(link) ? { path } : undefined;
	};

	const retargeted = retargetLinks(withNewAnchors(move, holder, text), choose, { torn: true });

	return { text: await resealed(text, retargeted.text), complete: retargeted.links.length === due };
}

function withNewAnchors(move: Relocation, holder: string, text: string): string {
	const { newAnchor } = move;
	if (!newAnchor) return text;

	return reanchorLinks(text, (target, subpath) => {
		const isDue =
			target === ""
				? holder === move.from
				: move.leadsToFile({ target, holder, syntax: "wikilink" });

		return isDue ? newAnchor(subpath) : undefined;
	});
}

/** A page also cites a file by its bare path: in a source property, or in its prose. */
function withCitationsMoved({ profile }: Wiki, move: Relocation, { text, links }: Holder): string {
	const fixes = links
		.filter(({ kind }) => kind === "source" || kind === "mention")
		.flatMap((link): MoveSource[] => {
			const to = move.newTargetOf(link);

			return to ? [{ kind: "move-source", keys: profile.source_keys, from: link.target, to }] : [];
		});

	const cited = fixes.length > 0 ? moveSources(text, fixes).text : text;
	const isMentioned = links.some(({ kind, target }) => kind === "mention" && target === move.from);

	return isMentioned ? replacePathInProse(cited, move.from, move.to) : cited;
}

/** Some indexes open each entry with a path in code, where others have a link. */
function withEntriesMoved(move: Relocation, holder: string, text: string): string {
	if (!text.includes("`")) return text;

	const splices = readOutline(text)
		.sections.flatMap(({ entries }) => entries)
		.flatMap(({ subject: { kind, target, start, end } }) => {
			const path = kind === "code" && move.newTargetOf({ target, holder, syntax: "markdown" });

			return path ? [{ start, end, text: `\`${path}\`` }] : [];
		});

	return applySplices(text, splices);
}
