import type { Command } from "commander";
import type { RepoResult } from "../../companion/repo/inspect-repo";
import { count } from "../../vault/wording";
import { AT_THE_TERMINAL } from "../open-vault";
import { optionsOf, wholeNumber } from "../options";
import { present, warn } from "../output";
import { warnOfMore, withPaging } from "../paging";
import { callRepo } from "../repo-call";

interface RepoOptions {
	readonly path?: string;
	readonly depth?: number;
	readonly limit?: number;
	readonly cursor?: string;
}

export function addRepo(program: Command): void {
	const repo = program.command("repo").description("look at the code repository that you are in");

	listing(repo, "tree", "list its files, less what .gitignore leaves out")
		.argument("[path]", "a folder, from the repository's root")
		.option("--depth <n>", "only count the files of deeper folders", wholeNumber)
		.action((path: string | undefined, _options, command: Command) => show(command, { path }));

	listing(repo, "symbols", "list definitions in TypeScript, JavaScript, Python, Go and Rust")
		.argument("[name...]", "part of a name, or Class.method")
		.option("--path <path>", "only in this folder or file")
		.action((words: string[], _options, command: Command) =>
			show(command, { query: words.join(" ") }),
		);

	listing(repo, "similar", "find the code that shares the most words with a text")
		.argument("<text...>", "words, or a piece of code")
		.option("--path <path>", "only in this folder or file")
		.action((words: string[], _options, command: Command) =>
			show(command, { query: words.join(" ") }),
		);
}

function listing(repo: Command, action: string, description: string): Command {
	return withPaging(repo.command(action).description(description));
}

async function show(command: Command, argument: object): Promise<void> {
	const options = optionsOf<RepoOptions>(command);
	const { path, depth, limit, cursor, json } = options;
	const input = { action: command.name(), path, depth, limit, cursor, ...argument };
	const result = await callRepo(options, input, AT_THE_TERMINAL);

	present(result, json, linesOf);

	if (json) return;
	if (result.warning) warn(result.warning);
	if (result.total === 0) warn(`found nothing in ${result.root}`);
	warnOfMore(result);
}

function linesOf({ entries = [], symbols = [], results = [] }: RepoResult): string[] {
	return [
		...entries.map((entry) =>
			"files" in entry ? `${entry.path} (${count(entry.files, "file")})` : entry.path,
		),
		...symbols.map(
			({ file, line, kind, parent, name, signature }) =>
				`${file}:${line}: ${kind} ${parent ? `${parent}.` : ""}${name}: ${signature}`,
		),
		...results.flatMap(({ file, line, end_line, score, snippet }) => [
			`${file}:${line}-${end_line} (${score})`,
			`  ${snippet}`,
		]),
	];
}
