import { Option, type Command } from "commander";
import { blocksOf } from "../../operations/blocks";
import type { QueryFilters } from "../../wiki/query/filters";
import type { GoRow } from "../../wiki/query/go-dialect";
import type { QueryResult } from "../../wiki/query/query";
import { optionsOf } from "../options";
import { present } from "../output";
import { warnOfMore, withPaging } from "../paging";
import { runTool } from "../run-tool";

type Position = Omit<QueryResult, "pages">;

/** Under `dialect: go` the rows come bare, and the position follows only if there are more. */
type Answer = readonly [QueryResult] | readonly [readonly GoRow[], Position?];

const FILTERS: Record<keyof QueryFilters, Option> = {
	title: new Option("--title <title>", "has this title"),
	alias: new Option("--alias <alias>", "has this alias"),
	tag: new Option("--tag <tag>", "has this tag, or one nested under it"),
	type: new Option("--type <type>", "is of this type, such as entity"),
	maturity: new Option("--maturity <maturity>", "is of this maturity, such as seed"),
	linked_from: new Option("--linked-from <page>", "that page links to it"),
	links_to: new Option("--links-to <page>", "links to that page"),
	cites: new Option("--cites <source>", "cites that source file or URL"),
	prefix: new Option("--prefix <text>", "its path, file name or title starts so"),
	field: new Option("--field <property>", "has this property"),
	value: new Option("--value <value>", "the property of --field has this value"),
	stale: new Option("--stale", "is older than one of its sources"),
	orphan: new Option("--orphan", "no other page links to it"),
	thin: new Option("--thin", "says too little"),
	scope: new Option("--scope <scope>", "what to list").choices(["pages", "sources"]),
};

export function addQuery(program: Command): void {
	const command = program
		.command("query")
		.description("list the pages that pass every filter given, one path to a line")
		.action(() => query(command));

	for (const filter of Object.values(FILTERS)) command.addOption(filter);

	withPaging(command);
}

async function query(command: Command): Promise<void> {
	const options = optionsOf<{ limit?: number; cursor?: string }>(command);
	const { limit, cursor, json } = options;

	const filters = Object.entries(FILTERS).map(([name, filter]): [string, unknown] => [
		name,
		command.getOptionValue(filter.attributeName()),
	]);

	const input = { ...Object.fromEntries(filters), limit, cursor };
	const [found, following] = blocksOf(await runTool(options, "sparks_query", input)) as Answer;
	const position = "pages" in found ? found : following;

	present(found, json, pathsOf);
	if (position) warnOfMore(position);
}

function pathsOf(found: Answer[0]): string[] {
	return "pages" in found ? found.pages.map(({ path }) => path) : found.map(({ Path }) => Path);
}
