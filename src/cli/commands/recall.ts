import type { Command } from "commander";
import { correctionNote } from "../../operations/hit-text";
import type { RecalledPassage, RecallResult } from "../../wiki/search/recall";
import { optionsOf, wholeNumber } from "../options";
import { present, warn } from "../output";
import { runTool } from "../run-tool";

export function addRecall(program: Command): void {
	program
		.command("recall")
		.description("print the passages of pages and memory that best answer a question")
		.argument("<question...>", "in the syntax of search")
		.option("--budget <characters>", "at most this much in all (default: 6000)", wholeNumber)
		.action((words: string[], _options, command: Command) => recall(words.join(" "), command));
}

async function recall(query: string, command: Command): Promise<void> {
	const options = optionsOf<{ budget?: number }>(command);
	const { budget, json } = options;
	const found = await runTool<RecallResult>(options, "sparks_recall", { query, budget });

	present(found, json, ({ passages }) => passages.flatMap(passageLines));

	if (!json && found.corrected) warn(correctionNote(found));
	if (json || found.passages.length > 0) return;

	warn(
		found.total > 0
			? "Notes match, but no passage fits. Try a larger --budget."
			: "Nothing matches.",
	);
}

function passageLines({ path, heading, text }: RecalledPassage): string[] {
	const indented = text.split(/\r?\n/).map((line) => line && `  ${line}`);

	return [heading ? `${path} › ${heading}` : path, ...indented, ""];
}
