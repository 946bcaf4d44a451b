import { PARSERS, refusalOrResult } from "../../test/fuzz/parsers";
import { PIECES } from "../../test/fuzz/pieces";

/** What stands before and after the repetition. A pattern is slowest when it fails at the last step. */
const FRAMES = [
	["", ""],
	["a", "x"],
	['> "The one b c ', 'd e f"\n> — x'],
	["- [[a]] ", "x\n"],
];

const LENGTH = 8_000;
/** Less than this tells more of the clock and the collector than of the parser. */
const TELLING_MS = 20;
/** Four times the text takes four times as long if all is well, and sixteen times if not. */
const MOST_GROWTH = 10;
const ATTEMPTS = 3;

/** Describes each repetition on which a parser's time grows faster than its text. */
export async function* superLinearCases(): AsyncGenerator<string> {
	for (const name of Object.keys(PARSERS)) {
		for (const [before, after] of FRAMES) {
			for (const piece of PIECES) {
				const textOf = (length: number) => before + piece.repeat(length / piece.length) + after;

				if (await growsTooFast(name, textOf)) {
					yield `${name}: ${JSON.stringify(piece)} repeated after ${JSON.stringify(before)}`;
				}
			}
		}
	}
}

async function growsTooFast(name: string, textOf: (length: number) => string): Promise<boolean> {
	for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
		const short = await cpuTimeOf(name, textOf(LENGTH));

		if (short < TELLING_MS) return false;
		if ((await cpuTimeOf(name, textOf(4 * LENGTH))) < MOST_GROWTH * short) return false;
	}

	return true;
}

async function cpuTimeOf(name: string, text: string): Promise<number> {
	const start = process.cpuUsage();

	await refusalOrResult(name, text);

	const { user, system } = process.cpuUsage(start);

	return (user + system) / 1000;
}
