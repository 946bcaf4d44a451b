import { editableText, type Draft } from "../../changes/draft";
import { isGenerated } from "../../markdown/generated";
import { encodeText } from "../../markdown/text";
import { localDate } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { describeSize, LIMITS } from "../../vault/limits";
import { joinPath } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { peekText } from "../pages/peek";
import type { Wiki } from "../wiki";
import type { Collection } from "./collection";
import { checkFeedIsReachable } from "./feed-problems";
import { generatedNote, type NoteInput } from "./generated-note";
import { listingsOf } from "./listings";
import { ownNote } from "./own-note";
import type { Resolver } from "./typing/origins";
import { withoutTornCharacters } from "./typing/unsealed";

/** A collection's note as it is, and as it should be. Empty text stands for no note. */
export interface Revision {
	readonly before: string;
	readonly after: string;
	readonly items: number;
}

/** A person's `books.md` is their Books, and on most devices the same file as `Books.md`. */
export function pathOf({ manifest, profile }: Wiki, { title }: Collection): string {
	const path = joinPath(profile.collections_folder, `${title}.md`);

	return manifest.files.spellingOf(path) ?? path;
}

export function resolverAt({ manifest }: Wiki, path: string): Resolver {
	return (linkpath) => manifest.links.resolve(linkpath, path)?.path;
}

/** Works out the note's text and writes nothing. An empty collection gets a note only if `named`. */
export async function revise(
	wiki: Wiki,
	draft: Draft,
	collection: Collection,
	named: boolean,
): Promise<Revision> {
	const path = pathOf(wiki, collection);

	checkPlace(wiki, path);
	checkFeedIsReachable(wiki, collection);

	const bytes = await draft.read(path);
	const text = bytes ? (withoutTornCharacters(bytes) ?? editableText(path, bytes)) : "";
	const listings = listingsOf(wiki.manifest, collection);
	const origins = { resolve: resolverAt(wiki, path), read: (from: string) => peekText(wiki, from) };
	const input = { collection, listings, text, origins };
	const isWanted = named || listings.length > 0 || text.trim() !== "";
	const after = isWanted ? await revisedText(input, localDate(wiki.host.clock)) : text;

	if (after !== text && encodeText(after).length > LIMITS.noteBytes) {
		throw new SparksError(
			"too_large",
			`${path} would be over the limit of ${describeSize(LIMITS.noteBytes)}. Narrow what feeds it, with collection_sources in ${PROFILE_PATH}.`,
		);
	}

	return { before: text, after, items: listings.length };
}

/** A blank note is what Obsidian makes when a link to a missing one is clicked. */
function revisedText(input: NoteInput, today: string): Promise<string> {
	const isOurs = input.text.trim() === "" || isGenerated(input.text);

	return isOurs ? generatedNote(input, today) : ownNote(input);
}

function checkPlace({ layout }: Wiki, path: string): void {
	const role = layout.roleOf(path);

	if (role === "page" || role === "other") return;

	throw new SparksError(
		"forbidden",
		`${PROFILE_PATH} gives ${path} another role (${role}), so it was left as it is. Change collections_folder, or the setting that claims it.`,
	);
}
