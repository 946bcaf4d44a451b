import type { Command } from "commander";
import type { ScrollResult } from "../../memory/sessions/scroll";
import type { DistillResult } from "../../memory/sessions/distill/distill";
import { expandHome } from "../../node/disk-paths";
import type { SessionList, SessionMatches } from "../../operations/sessions";
import { confirm } from "../confirm";
import { AT_THE_TERMINAL, openVault } from "../open-vault";
import { optionsOf, repeated, wholeNumber } from "../options";
import { present, warn } from "../output";
import { warnOfMore, withPaging } from "../paging";
import { closingAfter, runTool } from "../run-tool";
import { distillLines, hitLines, importLines, sessionLine, turnLines } from "./sessions-text";

interface SessionsOptions {
	readonly id?: string;
	readonly project?: string;
	readonly limit?: number;
	readonly cursor?: string;
	readonly around?: number;
	readonly before?: number;
	readonly after?: number;
	readonly key?: readonly string[];
	readonly yes?: boolean;
}

export function addSessions(program: Command): void {
	const sessions = program
		.command("sessions")
		.description("keep and search past conversations with agents");

	sessions
		.command("import")
		.description("save a Claude Code, Codex or Gemini CLI transcript, or add what is new in it")
		.argument("<file>", "a .jsonl file")
		.option("--project <name>", "(default: that of the folder in which the agent worked)")
		.action((file: string, _options, command: Command) => importFile(file, command));

	withListOptions(sessions.command("list"))
		.description("list the sessions, the latest first")
		.action((_options, command: Command) => list(command));

	addSessionSearch(sessions);
	addSessionScroll(sessions);

	sessions
		.command("distill")
		.description("propose facts from what you asked an agent to remember")
		.argument("[session]", "its id (default: the latest 20)")
		.option("--project <name>", "only in this project's sessions")
		.option("--key <key>", "only this proposal (may be repeated)", repeated)
		.option("-y, --yes", "add them without asking")
		.action((id: string | undefined, _options, command: Command) => distill(id, command));
}

export function addSessionSearch(parent: Command): void {
	withListOptions(parent.command("search"))
		.description("find turns of past sessions")
		.argument("<query...>", "words, in the syntax of sparks search")
		.option("--id <session>", "only in this session")
		.action((words: string[], _options, command: Command) => search(words.join(" "), command));
}

export function addSessionScroll(parent: Command): void {
	parent
		.command("scroll")
		.description("print the turns around one in a past session")
		.argument("<session>", "its id, or the start of that")
		.option("--around <turn>", "a turn's number (default: the first ten turns)", wholeNumber)
		.option("--before <n>", "how many turns before it (default: 3)", wholeNumber)
		.option("--after <n>", "how many turns after it (default: 3)", wholeNumber)
		.action((id: string, _options, command: Command) => scroll(id, command));
}

function withListOptions(command: Command): Command {
	return withPaging(command.option("--project <name>", "only in this project's sessions"), 20);
}

async function importFile(file: string, command: Command): Promise<void> {
	const options = optionsOf<SessionsOptions>(command);
	const { importTranscript } = await import("../../companion/transcripts/import-transcript");
	const vault = await openVault(options);

	const result = await closingAfter(vault, () =>
		importTranscript(expandHome(file), vault, AT_THE_TERMINAL, {
			project: options.project,
			distill: "propose",
		}),
	);

	present(result, options.json, importLines);
}

async function list(command: Command): Promise<void> {
	const { project, limit, cursor, ...options } = optionsOf<SessionsOptions>(command);
	const input = { action: "list", project, limit, cursor };
	const result = await runTool<SessionList>(options, "sparks_sessions", input);

	present(result, options.json, ({ sessions }) => sessions.map(sessionLine));
	if (!options.json)
		warnOfRest(result, 'there are no sessions. Add one with "sparks sessions import FILE"');
}

async function search(query: string, command: Command): Promise<void> {
	const { id, project, limit, cursor, ...options } = optionsOf<SessionsOptions>(command);
	const input = { action: "search", query, id, project, limit, cursor };
	const result = await runTool<SessionMatches>(options, "sparks_sessions", input);

	present(result, options.json, ({ results }) => results.flatMap(hitLines));
	if (!options.json) warnOfRest(result, "nothing in any session matches");
}

async function scroll(id: string, command: Command): Promise<void> {
	const { around, before, after, ...options } = optionsOf<SessionsOptions>(command);
	const input = { action: "scroll", id, around, before, after };
	const result = await runTool<ScrollResult>(options, "sparks_sessions", input);

	present(result, options.json, ({ turns }) => turns.flatMap(turnLines));
	if (!options.json && result.next)
		warn(`for what follows, use --around ${result.next} --before 0`);
}

async function distill(id: string | undefined, command: Command): Promise<void> {
	const { project, key, yes = false, ...options } = optionsOf<SessionsOptions>(command);

	const run = async (approved: boolean, keys = key): Promise<DistillResult> => {
		const input = { action: "distill", id, project, approved, keys };
		const result = await runTool<DistillResult>(options, "sparks_sessions", input);

		present(result, options.json, distillLines);

		return result;
	};

	const { proposals } = await run(yes);

	if (proposals.length === 0 || options.json) return;

	if (await confirm("Add these facts?"))
		await run(
			true,
			proposals.map((proposal) => proposal.key),
		);
	else warn("nothing was added. Use --yes to add them all, with --key to choose");
}

function warnOfRest(result: SessionList | SessionMatches, none: string): void {
	if (result.total === 0) warn(none);
	warnOfMore(result);
}
