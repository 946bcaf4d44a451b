import { text as readAll } from "node:stream/consumers";
import type { Command } from "commander";
import type { GateReport } from "../../../memory/gate/gate";
import { count } from "../../../vault/wording";
import type { CommitResult } from "../../../wiki/git/results";
import { optionsOf } from "../../options";
import { present, warn } from "../../output";
import { warnOfMore } from "../../paging";
import { runTool } from "../../run-tool";
import { commitLines } from "../commit-text";

interface Outcome extends GateReport, CommitResult {
	readonly total?: number;
	readonly next_cursor?: string;
}

/** Runs an action of a memory tool. The command's own options are arguments of the same names. */
export async function runAction<Result extends object>(
	command: Command,
	tool: string,
	input: object,
	asLines: (result: Result) => readonly string[],
): Promise<void> {
	const { vault, json, verbose, ...own } = optionsOf(command);
	const result = await runTool<Result & Outcome>({ vault, json, verbose }, tool, {
		...own,
		...input,
	});

	present(result, json, () => [...asLines(result), ...commitLines(result)]);

	if (json) return;
	if (result.redacted) warn(`${count(result.redacted, "secret")} left out`);
	warnOfMore(result);
}

/** The words as one text, or standard input for a lone dash. */
export async function textOf(words: readonly string[]): Promise<string> {
	const text = words.join(" ");

	return text === "-" ? readAll(process.stdin) : text;
}

/** A line that says so stands for an empty list. */
export function orElse(lines: readonly string[], none: string): readonly string[] {
	return lines.length > 0 ? lines : [none];
}

export function indented(text: string): string {
	return text.replaceAll("\n", "\n  ");
}
