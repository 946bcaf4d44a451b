import { Command, Option } from "commander";
import { version } from "../../manifest.json";
import { addAdopt } from "./commands/adopt";
import { addBrief } from "./commands/brief";
import { addCall } from "./commands/call";
import { addAffected, addCollections } from "./commands/collections";
import { addConnect } from "./commands/connect";
import { addDescribe } from "./commands/describe";
import { addFind } from "./commands/find";
import { addFmt } from "./commands/fmt";
import { addHistory } from "./commands/history";
import { addHook } from "./commands/hook";
import { addIngest } from "./commands/ingest";
import { addInit } from "./commands/init";
import { addInstall } from "./commands/install";
import { addLearn } from "./commands/learn";
import { addLint } from "./commands/lint";
import { addMemory } from "./commands/memory/memory";
import { addQuery } from "./commands/query";
import { addRecall } from "./commands/recall";
import { addRepo } from "./commands/repo";
import { addScan } from "./commands/scan";
import { addSearch } from "./commands/search";
import { addServe } from "./commands/serve";
import { addSessions } from "./commands/sessions";
import { addSkills } from "./commands/skills";
import { addStatus } from "./commands/status";
import { addDone, addTasks } from "./commands/tasks";
import { addUndo } from "./commands/undo";
import { addView } from "./commands/view";
import { addIndex } from "./commands/wiki-index";

/**
 * In the order of the help. Every run loads all of these, so they import only types from the
 * engine and the MCP SDK, and load the rest when they act.
 */
const COMMANDS = [
	addInit,
	addAdopt,
	addStatus,
	addScan,
	addDescribe,
	addIngest,
	addBrief,
	addSearch,
	addRecall,
	addQuery,
	addLint,
	addFmt,
	addAffected,
	addCollections,
	addIndex,
	addTasks,
	addDone,
	addHistory,
	addUndo,
	addMemory,
	addLearn,
	addFind,
	addSkills,
	addSessions,
	addRepo,
	addCall,
	addInstall,
	addConnect,
	addServe,
	addHook,
	addView,
];

export function createProgram(): Command {
	const program = new Command("sparks")
		.description("Keep an LLM wiki: lint it, ingest into it, and serve it to an agent over MCP.")
		.version(version, "--version", "print the version")
		// Otherwise the top level would find its `-v` in a value, as in `-m "-very short"`.
		.enablePositionalOptions()
		.exitOverride()
		.configureOutput({ outputError: () => undefined });

	for (const addCommand of COMMANDS) addCommand(program);

	addSharedOptions(program);

	return program;
}

function addSharedOptions(command: Command): void {
	command
		.option("--vault <vault>", "a vault's folder, or the name of a known vault")
		.option("--json", "print JSON")
		.addOption(new Option("--no-json").hideHelp())
		.option("-v, --verbose", "say which vault is used, and how, on standard error");

	command.commands.forEach(addSharedOptions);
}
