import type { Command } from "commander";
import { wholeNumber } from "./options";
import { warn } from "./output";

/** @param usualLimit For a list that is not whole without `--limit`. */
export function withPaging(command: Command, usualLimit?: number): Command {
	const usual = usualLimit === undefined ? "" : ` (default: ${usualLimit})`;

	return command
		.option("--limit <n>", `at most this many${usual}`, wholeNumber)
		.option("--cursor <cursor>", "go on from where the last list stopped");
}

export function warnOfMore({ total, next_cursor }: { total?: number; next_cursor?: string }): void {
	if (next_cursor) warn(`there are ${total} in all. For more, add --cursor ${next_cursor}`);
}
