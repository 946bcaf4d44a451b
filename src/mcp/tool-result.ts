import type { CallToolResult } from "@modelcontextprotocol/server";
import { blocksOf } from "../operations/blocks";
import { SparksError, toFailure, type Failure } from "../vault/errors";
import { LIMITS } from "../vault/limits";
import { clip } from "../vault/wording";

/** Short enough to fit even if JSON has to escape every character. */
const LONGEST_CUT_MESSAGE = 2_000;

/**
 * The engine cuts results to size and gives a cursor. The checks here are a last resort, since a
 * client would otherwise cut the text itself, in the middle and without saying so.
 */
export function successResult(value: unknown): CallToolResult {
	const texts = blocksOf(value ?? {}).map(textOf);
	const { length } = texts.join("");

	if (length <= LIMITS.largestResult) {
		return { content: texts.map((text) => ({ type: "text", text })) };
	}

	return failureResult(
		new SparksError(
			"too_large",
			`The call ran, and any change that it made stands, but its result has ${length} characters and the most is ${LIMITS.largestResult}. Ask for less, with a filter or a smaller limit.`,
		),
	);
}

export function failureResult(error: unknown): CallToolResult {
	const failure = toFailure(error);
	let text = JSON.stringify({ ...failure, partial: partialOf(failure) });

	if (text.length > LIMITS.largestResult) {
		const message = clip(failure.error, LONGEST_CUT_MESSAGE);

		text = JSON.stringify({ error: message, code: failure.code, truncated: true });
	}

	return { content: [{ type: "text", text }], isError: true };
}

/** Where a client of yogirk/sparks looks for the tasks that `sparks_done` could not choose between. */
function partialOf({ ambiguous, candidates }: Failure): object | undefined {
	return ambiguous === true ? { matched: "", line: 0, ambiguous, candidates } : undefined;
}

function textOf(block: unknown): string {
	return typeof block === "string" ? block : JSON.stringify(block);
}
