import { quickHash } from "../../vault/quick-hash";
import { digestOf } from "../notes/digest";
import type { NotedTurn } from "./session-note";
import type { StoredSession } from "./stored-sessions";
import type { Turn } from "./turn";

/** What a save has to do to a note. It never takes a turn out. */
export interface TurnChanges {
	readonly added: readonly Turn[];
	readonly revised: ReadonlyMap<NotedTurn, Turn>;
}

type Saved = Pick<StoredSession, "turns" | "digest">;

/** It can be carried on from the digest of the turns before. */
export function digestOfTurns(turns: readonly Turn[], before = ""): string {
	return turns.reduce((digest, turn) => digestOf(digest + quickHash(keyOf(turn))), before);
}

/** Whether these are the turns that were saved, perhaps with more after them. */
export function continues(given: readonly Turn[], { turns, digest }: Saved): boolean {
	return digestOfTurns(given.slice(0, turns)) === digest;
}

/**
 * A caller may send the whole session again, with or without changes, or only what has happened
 * since. The digest knows the first case whatever the person has done to the note meanwhile.
 */
export function changesFor(
	given: readonly Turn[],
	noted: readonly NotedTurn[],
	saved: Saved,
): TurnChanges {
	if (continues(given, saved)) return { added: given.slice(saved.turns), revised: new Map() };

	const givenKeys = given.map(keyOf);
	const notedKeys = noted.map(keyOf);
	const sent = new Set(givenKeys);
	const shared = notedKeys.filter((key) => sent.has(key)).length;

	if (givenKeys[0] !== notedKeys[0] && shared <= noted.length / 2) {
		return { added: given.slice(overlapOf(givenKeys, notedKeys)), revised: new Map() };
	}

	const changes = compare(given, noted);
	const isUntouched = digestOfTurns(noted) === saved.digest;

	// In a note that the person has edited, a turn that differs may be in their words.
	return isUntouched ? changes : { ...changes, revised: new Map() };
}

/** A turn that the note lacks revises the one in its place, if that is of its kind and is gone. */
function compare(given: readonly Turn[], noted: readonly NotedTurn[]): TurnChanges {
	const sent = new Set(given.map(keyOf));
	const places = placesByKey(noted);
	const added: Turn[] = [];
	const revised = new Map<NotedTurn, Turn>();
	let next = 0;

	for (const turn of given) {
		const place = places.get(keyOf(turn))?.pop();
		const old = noted[next];

		if (place !== undefined) {
			next = place + 1;
		} else if (old?.role === turn.role && old.tool === turn.tool && !sent.has(keyOf(old))) {
			revised.set(old, turn);
			next++;
		} else {
			added.push(turn);
		}
	}

	return { added, revised };
}

/** The last place first. */
function placesByKey(turns: readonly Turn[]): Map<string, number[]> {
	const places = new Map<string, number[]>();

	for (const [place, turn] of [...turns.entries()].reverse()) {
		const same = places.get(keyOf(turn)) ?? [];

		same.push(place);
		places.set(keyOf(turn), same);
	}

	return places;
}

/** How many of the first given turns the note already ends with, as after a retry. */
function overlapOf(given: readonly string[], noted: readonly string[]): number {
	const tail = noted.slice(-given.length);
	const start = tail.findIndex(
		(key, from) =>
			key === given[0] && tail.slice(from).every((each, index) => each === given[index]),
	);

	return start === -1 ? 0 : tail.length - start;
}

function keyOf({ role, tool = "", text }: Turn): string {
	return `${role} ${tool} ${text}`;
}
