import { Option, type Command } from "commander";
import {
	correctionNote,
	noMatchNote,
	SEARCH_SCOPES,
	sectionName,
	type SearchScope,
} from "../../operations/hit-text";
import type { SearchHit, SearchResult } from "../../wiki/search/search";
import { optionsOf } from "../options";
import { present, warn } from "../output";
import { warnOfMore, withPaging } from "../paging";
import { runTool } from "../run-tool";

interface SearchOptions {
	readonly scope: SearchScope;
	readonly type?: string;
	readonly tag?: string;
	readonly limit?: number;
	readonly cursor?: string;
}

const SYNTAX = `
Put a query that has a phrase or an excluded word in single quotes:
  sparks search '"river otter" -mink tag:animal'
Also AND, OR, NOT, (brackets), prefix*, type:, path: and title:`;

export function addSearch(program: Command): void {
	const command = program
		.command("search")
		.description("list the notes that best match a query, each with a snippet")
		.argument("<query...>", "words, or a whole question")
		.addOption(
			new Option("--scope <scope>", "where to look").choices(SEARCH_SCOPES).default("pages"),
		)
		.option("--type <type>", "only notes of this type")
		.option("--tag <tag>", "only notes with this tag, or one nested under it")
		.addHelpText("after", SYNTAX)
		.action((words: string[]) => search(words.join(" "), command));

	withPaging(command, 10);
}

async function search(query: string, command: Command): Promise<void> {
	const options = optionsOf<SearchOptions>(command);
	const { scope, type, tag, limit, cursor, json } = options;
	const input = { query, scope, type, tag, limit, cursor };
	const found = await runTool<SearchResult>(options, "sparks_search", input);

	present(found, json, ({ results }) => results.flatMap(hitLines));

	if (json) return;
	if (found.corrected) warn(correctionNote(found));
	if (found.total === 0) warn(noMatchNote(scope));
	warnOfMore(found);
}

function hitLines(hit: SearchHit): string[] {
	const name = [hit.title, sectionName(hit)].filter(Boolean).join(" › ");

	return [`${hit.path}:${hit.line}: ${name}`, ...(hit.snippet ? [`  ${hit.snippet}`] : []), ""];
}
