import { fromBase64, toBase64 } from "../vault/bytes";
import { SparksError } from "../vault/errors";
import { sizeOf } from "../vault/fitting";
import { LIMITS } from "../vault/limits";
import type { Caller } from "./operation";

const CURSOR_MARK = "after:";

export interface PageRequest {
	readonly limit?: number;
	readonly cursor?: string;
}

export interface Page<T> {
	readonly items: readonly T[];
	readonly total: number;
	readonly next_cursor?: string;
}

/** The most characters that this caller's result may take. */
export function budgetFor({ bounded }: Caller, limit?: number): number {
	if (!bounded) return Infinity;

	return limit === undefined ? LIMITS.usualResult : LIMITS.largestResult;
}

/**
 * One page of a list that is sorted by `keyOf`, in at most `room` characters with its cursor. The
 * cursor holds the last key, not a position, so nothing is skipped when earlier items go away.
 *
 * @param present Called only for the items that may be on this page.
 */
export function paginate<T, Shown = T>(
	sorted: readonly T[],
	keyOf: (item: T) => string,
	{ limit = Infinity, cursor }: PageRequest,
	room: number,
	present: (item: T) => Shown = (item) => item as unknown as Shown,
): Page<Shown> {
	const after = cursor === undefined ? undefined : decodeCursor(cursor);
	const firstAfter = after === undefined ? 0 : sorted.findIndex((item) => keyOf(item) > after);
	const rest = firstAfter === -1 ? [] : sorted.slice(firstAfter);
	const shown: Shown[] = [];

	for (let used = 0; used <= room && shown.length < Math.min(limit, rest.length);) {
		const item = present(rest[shown.length] as T);

		shown.push(item);
		if (room < Infinity) used += sizeOf(item);
	}

	const pageOf = (length: number): Page<Shown> => {
		const last = length < rest.length ? rest[length - 1] : undefined;
		const next_cursor = last === undefined ? undefined : encodeCursor(keyOf(last));

		return { items: shown.slice(0, length), total: sorted.length, next_cursor };
	};

	let length = shown.length;

	while (length > 1 && room < Infinity && sizeOf(pageOf(length)) > room) length--;

	return pageOf(length);
}

/** For a ranked list, which has no key to go on from: how many items were given before. */
export function cursorAt(position: number): string {
	return encodeCursor(String(position));
}

export function positionOf(cursor: string | undefined): number {
	const position = cursor === undefined ? "0" : decodeCursor(cursor);

	if (!/^\d+$/.test(position)) throw foreignCursor();

	return Number(position);
}

function encodeCursor(key: string): string {
	return toBase64(new TextEncoder().encode(CURSOR_MARK + key));
}

function decodeCursor(cursor: string): string {
	const isBase64 = /^[A-Za-z0-9+/]+={0,2}$/.test(cursor) && cursor.length % 4 === 0;
	const text = isBase64 ? new TextDecoder().decode(fromBase64(cursor)) : "";

	if (!text.startsWith(CURSOR_MARK)) throw foreignCursor();

	return text.slice(CURSOR_MARK.length);
}

function foreignCursor(): SparksError {
	return new SparksError(
		"invalid_input",
		"That is not a cursor from this tool. Pass next_cursor unchanged.",
	);
}
