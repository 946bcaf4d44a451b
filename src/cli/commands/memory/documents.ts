import type { Command } from "commander";
import type { Consolidation } from "../../../memory/documents/consolidate";
import type { DocumentUsage, MemoryDocument } from "../../../memory/documents/documents";
import { count } from "../../../vault/wording";
import { AT_THE_TERMINAL, openVault } from "../../open-vault";
import { optionsOf } from "../../options";
import { present } from "../../output";
import { closingAfter } from "../../run-tool";
import { indented, runAction, textOf } from "./run-action";

const TOOL = "sparks_memory";
const NAMES = "MEMORY, USER, identity/<agent> or shared/<name>";

export function addDocuments(memory: Command): void {
	memory
		.command("consolidate")
		.description("fill the room in MEMORY and USER with the latest facts")
		.action((_options, command: Command) =>
			runAction(command, TOOL, { action: "consolidate" }, consolidationLines),
		);

	memory
		.command("docs")
		.description("print MEMORY and USER and list the other documents, or print one")
		.argument("[doc]", NAMES)
		.action((doc: string | undefined, _options, command: Command) =>
			doc === undefined
				? showAll(command)
				: runAction<MemoryDocument>(command, TOOL, { action: "get_doc", doc }, ({ content }) => [
						content,
					]),
		);

	memory
		.command("set-doc")
		.description("replace a document")
		.argument("<doc>", NAMES)
		.argument("<text...>", "or - to read it from standard input")
		.action(async (doc: string, words: string[], _options, command: Command) => {
			const input = { action: "set_doc", doc, value: await textOf(words) };

			await runAction<DocumentUsage>(command, TOOL, input, (saved) => [
				`Saved ${usageLine(saved)}`,
			]);
		});
}

async function showAll(command: Command): Promise<void> {
	const options = optionsOf(command);
	const session = await openVault(options);
	const get = (doc?: string): Promise<unknown> =>
		session.call(TOOL, { action: "get_doc", doc }, AT_THE_TERMINAL);

	const docs = await closingAfter(session, async () => {
		const listed = (await get()) as { docs: DocumentUsage[] };
		const reading = listed.docs.map(async (each) => (each.limit ? get(each.doc) : each));

		return (await Promise.all(reading)) as (DocumentUsage & Partial<MemoryDocument>)[];
	});

	present({ docs }, options.json, () =>
		docs.map((each) => indented([usageLine(each), each.content].filter(Boolean).join("\n"))),
	);
}

function usageLine({ doc, used, limit }: DocumentUsage): string {
	return `${doc} (${limit === undefined ? count(used, "character") : `${used} of ${limit} characters`})`;
}

function consolidationLines({ docs, left_out }: Consolidation): string[] {
	return [
		...docs.map(
			(each) =>
				`${usageLine(each)}: ${count(each.facts, "fact")}${each.changed ? "" : ", as before"}`,
		),
		...(left_out > 0 ? [`There was no room for ${count(left_out, "more fact")}.`] : []),
	];
}
