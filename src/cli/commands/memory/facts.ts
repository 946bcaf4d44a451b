import type { Command } from "commander";
import type { Fact } from "../../../memory/facts/fact";
import type { FactList } from "../../../operations/memory";
import { withPaging } from "../../paging";
import { indented, orElse, runAction, textOf } from "./run-action";

const TOOL = "sparks_memory";

export function addFacts(memory: Command): void {
	addChanges(memory);
	addLookups(memory);
}

function addChanges(memory: Command): void {
	memory
		.command("add")
		.description("add a fact, under a key that no other has")
		.argument("<key>")
		.argument("<value...>", "or - to read it from standard input")
		.action(async (key: string, words: string[], _options, command: Command) =>
			runAction(command, TOOL, { action: "add", key, value: await textOf(words) }, savedLines),
		);

	memory
		.command("replace")
		.description("give a fact another key and value")
		.argument("<id>", "its id, or its present key")
		.argument("<key>")
		.argument("<value...>", "or - to read it from standard input")
		.action(async (id: string, key: string, words: string[], _options, command: Command) =>
			runAction(
				command,
				TOOL,
				{ action: "replace", id, key, value: await textOf(words) },
				savedLines,
			),
		);

	memory
		.command("forget")
		.description("remove a fact")
		.argument("<id>", "its id, or its key")
		.action((id: string, _options, command: Command) =>
			runAction(command, TOOL, { action: "forget", id }, forgottenLines),
		);
}

function addLookups(memory: Command): void {
	withPaging(memory.command("list"))
		.description("list the facts, in order of key")
		.action((_options, command: Command) =>
			runAction(command, TOOL, { action: "list" }, listLines("There are no facts.")),
		);

	withPaging(memory.command("recall"))
		.description("find the 20 facts that best match")
		.argument("<query...>")
		.action((words: string[], _options, command: Command) =>
			runAction(
				command,
				TOOL,
				{ action: "recall", query: words.join(" ") },
				listLines("No fact matches."),
			),
		);
}

function factLine({ id, key, value }: Fact): string {
	return `${id}  ${key}: ${indented(value)}`;
}

function listLines(none: string): (list: FactList) => readonly string[] {
	return ({ facts }) => orElse(facts.map(factLine), none);
}

function savedLines(fact: Fact): string[] {
	return [`Saved ${factLine(fact)}`];
}

function forgottenLines({ forgotten }: { forgotten: Fact }): string[] {
	return [`Forgot ${factLine(forgotten)}`];
}
