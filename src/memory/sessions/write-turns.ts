import { missingCloser } from "../../markdown/captures/open-blocks";
import { applySplices } from "../../markdown/edits/splice";
import { gapAfter } from "../../markdown/marked-block";
import { encodeText, lineEndingOf, withLineEndings } from "../../markdown/text";
import { LIMITS } from "../../vault/limits";
import { fenced, turnSection, turnsIn, type NotedTurn } from "./session-note";
import { cutTo, type Role, type Turn } from "./turn";

/**
 * The shares of a note's limit past which a role's turns are cut short, and then left out. What the
 * person said goes last, and room is left for them to write in the note.
 */
const ROOM: Readonly<Record<Role, readonly [whole: number, short: number]>> = {
	user: [0.7, 0.9],
	assistant: [0.4, 0.6],
	system: [0.1, 0.3],
	tool_call: [0.1, 0.3],
	tool_result: [0.1, 0.3],
	tool_error: [0.1, 0.3],
};

const SHORT_TURN = 300;

/** Adds turns at the end of a note, numbered from `first`, and counts those that had no room. */
export function withTurnsAdded(
	text: string,
	turns: readonly Turn[],
	first: number,
): { text: string; leftOut: number } {
	const ending = lineEndingOf(text);
	const sections: string[] = [];
	let bytes = encodeText(text).length;

	turns.forEach((turn, index) => {
		const [whole, short] = ROOM[turn.role];
		const share = bytes / LIMITS.noteBytes;

		if (share >= short) return;

		const kept = share < whole ? turn : { ...turn, text: cutTo(turn.text, SHORT_TURN) };
		const section = withLineEndings(turnSection(first + index, kept), ending);

		sections.push(section);
		bytes += encodeText(section).length + ending.length;
	});

	return {
		text:
			sections.length > 0
				? text + withLineEndings(leadAfter(text), ending) + sections.join(ending)
				: text,
		leftOut: turns.length - sections.length,
	};
}

export function withTurnsRevised(text: string, revised: ReadonlyMap<NotedTurn, Turn>): string {
	const ending = lineEndingOf(text);

	return applySplices(
		text,
		[...revised].map(([{ block }, turn]) => ({
			...block,
			text: withLineEndings(fenced(turn.text), ending),
		})),
	);
}

/** A block that the person left open would end inside a new turn, and let the rest of it out. */
function leadAfter(text: string): string {
	const closer = missingCloser(text.slice(turnsIn(text).at(-1)?.block.end));

	return closer ? `\n${closer}\n\n` : gapAfter(text);
}
