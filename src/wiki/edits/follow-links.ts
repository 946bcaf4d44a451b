import type { Draft } from "../../changes/draft";
import { restoreKept } from "../../markdown/edits/restore-kept";
import { isGenerated } from "../../markdown/generated";
import { pacer } from "../../vault/scheduling";
import { COLLECTIONS } from "../collections/registry";
import { pathOf } from "../collections/revise";
import { isWritable } from "../pages/guards";
import type { Wiki } from "../wiki";
import { linksAround, type StoredLink } from "./inbound";
import { relinkBlock, relinkNote } from "./relink-note";
import type { Relocation } from "./relocation";

/** All by the paths that the notes have after the move. */
export interface Followed {
	readonly updated: readonly string[];
	readonly left: readonly string[];
	/** Those of `left` that hold the link among the person's own words. */
	readonly kept: readonly string[];
}

export interface FollowOptions {
	/** Without it only Sparks' own text follows, since no agent could mend that. */
	readonly updateLinks: boolean;
	/** Notes that name the file, perhaps in a way that the manifest does not hold. */
	readonly mentioning: readonly string[];
}

/** Plans the new text of each note whose links a move affects, under the note's present path. */
export async function followLinks(
	wiki: Wiki,
	draft: Draft,
	move: Relocation,
	{ updateLinks, mentioning }: FollowOptions,
): Promise<Followed> {
	const pace = pacer(wiki.host.clock);
	const around = linksAround(wiki, move.from, move.to);
	const collections = collectionsOf(wiki);
	const updated: string[] = [];
	const left: string[] = [];
	const kept: string[] = [];

	// The manifest has neither the links in a collection's block, nor an index's paths in code.
	for (const path of new Set([
		...around.keys(),
		...(move.newAnchor ? [move.from] : []),
		...collections,
		...indexesOf(wiki),
		...mentioning,
	])) {
		const links = around.get(path) ?? [];
		const isDue = wiki.layout.roleOf(path) === "ledger" || (updateLinks && isWritable(wiki, path));
		const text = isDue || collections.includes(path) ? await textOf(wiki, draft, path) : undefined;
		let isLeft = isAffected(wiki, move, links);

		if (text !== undefined) {
			const note = { path, text, links };
			const whole = isDue || isGenerated(text) ? await relinkNote(wiki, move, note) : undefined;
			const { text: relinked, lost } = restoreKept(
				text,
				whole?.text ?? (await relinkBlock(move, note)),
			);

			isLeft = lost.length > 0 || (isLeft && !whole?.complete);
			if (lost.length > 0) kept.push(move.newPathOf(path));
			if (relinked !== text) updated.push(move.newPathOf(path));
			await draft.writeText(path, relinked);
		}

		if (isLeft) left.push(move.newPathOf(path));
		await pace();
	}

	return { updated, left, kept };
}

function collectionsOf(wiki: Wiki): string[] {
	return COLLECTIONS.map((collection) => pathOf(wiki, collection)).filter((path) =>
		["page", "other"].includes(wiki.layout.roleOf(path)),
	);
}

function indexesOf({ manifest }: Wiki): string[] {
	return manifest.db.values<string>("SELECT path FROM files WHERE role = 'index'");
}

/** Nothing for a note that the manifest could not read, so that it holds up no move. */
async function textOf({ manifest }: Wiki, draft: Draft, path: string): Promise<string | undefined> {
	const file = manifest.files.get(path);

	return file?.hash && !file.problem ? draft.readText(path) : undefined;
}

/** A private note is only counted, and a count is of use only for links that no longer work. */
function isAffected({ layout }: Wiki, move: Relocation, links: readonly StoredLink[]): boolean {
	return links.some(
		(link) =>
			move.misleads(link) ||
			(link.holder !== move.from && move.leadsToFile(link) && layout.isReachable(link.holder)),
	);
}
