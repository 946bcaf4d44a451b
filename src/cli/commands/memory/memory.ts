import type { Command } from "commander";
import { addSessionScroll, addSessionSearch } from "../sessions";
import { addDocuments } from "./documents";
import { addFacts } from "./facts";
import { addGraph } from "./graph";
import { addProposals } from "./proposals";
import { addSignals } from "./signals";

/** In the order of the help. */
const SUBCOMMANDS = [
	addFacts,
	addDocuments,
	addProposals,
	addSessionSearch,
	addSessionScroll,
	addSignals,
	addGraph,
];

export function addMemory(program: Command): void {
	const memory = program
		.command("memory")
		.description("what agents remember: facts, documents, sessions, signals and the graph");

	for (const addSubcommand of SUBCOMMANDS) addSubcommand(memory);
}
