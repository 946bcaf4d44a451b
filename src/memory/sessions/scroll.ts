import { SparksError } from "../../vault/errors";
import { largestThatFits, sizeOf } from "../../vault/fitting";
import type { Memory } from "../memory";
import { turnsIn, type NotedTurn } from "./session-note";
import type { Session } from "./stored-sessions";
import { cutTo, type Role } from "./turn";

export interface ScrollRequest {
	/** A turn's number. Without one, the slice is from the start. */
	readonly around?: number;
	readonly before?: number;
	readonly after?: number;
}

export interface ShownTurn {
	readonly turn: number;
	readonly role: Role;
	readonly tool?: string;
	readonly text: string;
	/** What the person has written beside it. */
	readonly note?: string;
}

export interface ScrollResult extends Pick<Session, "id" | "title" | "path"> {
	readonly turns: readonly ShownTurn[];
	readonly total: number;
	/** The numbers of the turns on each side of the slice, where there are any. */
	readonly previous?: number;
	readonly next?: number;
	/** Some turns or some of their text had no room. */
	readonly truncated?: true;
}

const EACH_SIDE = 3;
const FROM_THE_START = 9;

/** Turns are dropped rather than cut shorter than this. */
const SHORTEST = 400;

/** The whole result takes at most `room` characters. */
export async function scrollSession(
	memory: Memory,
	session: Session,
	{
		around,
		before = EACH_SIDE,
		after = around === undefined ? FROM_THE_START : EACH_SIDE,
	}: ScrollRequest,
	room: number,
): Promise<ScrollResult> {
	const { id, title, path } = session;
	const all = turnsIn(await memory.search.textOf(session));
	const centre = placeOf(all, around);

	const slice = (reach: number, longest: number): ScrollResult => {
		const from = Math.max(0, centre - Math.min(before, reach));
		const to = centre + Math.min(after, reach) + 1;

		return {
			id,
			title,
			path,
			turns: all.slice(from, to).map((turn) => shown(turn, longest)),
			total: all.length,
			previous: all[from - 1]?.number,
			next: all[to]?.number,
		};
	};

	const whole = slice(Infinity, Infinity);

	if (room === Infinity || sizeOf(whole) <= room) return whole;

	const fits = (reach: number, longest: number): boolean =>
		sizeOf({ ...slice(reach, longest), truncated: true }) <= room;
	const reach = largestThatFits(whole.turns.length, (each) => fits(each, SHORTEST));
	const more = largestThatFits(room, (each) => fits(reach, SHORTEST + each));

	return { ...slice(reach, SHORTEST + more), truncated: true };
}

/** A turn that the person has deleted gives the one after it. */
function placeOf(turns: readonly NotedTurn[], around = 0): number {
	const place = turns.findIndex(({ number }) => number >= around);

	if (place !== -1 || around === 0) return Math.max(0, place);

	throw new SparksError(
		"not_found",
		`There is no turn ${around}: the last is ${turns.at(-1)?.number ?? 0}. Scroll around an earlier one.`,
	);
}

function shown({ number, role, tool, text, remark }: NotedTurn, longest: number): ShownTurn {
	return {
		turn: number,
		role,
		tool,
		text: cutTo(text, longest),
		note: cutTo(remark, longest) || undefined,
	};
}
