import { Option, type Command } from "commander";
import {
	correctionNote,
	noMatchNote,
	SEARCH_SCOPES,
	sectionName,
	type SearchScope,
} from "../../operations/hit-text";
import type { SearchHit, SearchResult } from "../../wiki/search/search";
import { optionsOf, wholeNumber } from "../options";
import { present, warn } from "../output";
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
	program
		.command("search")
		.description("list the notes that best match a query, each with a snippet")
		.argument("<query...>", "words, or a whole question")
		.addOption(
			new Option("--scope <scope>", "where to look").choices(SEARCH_SCOPES).default("pages"),
		)
		.option("--type <type>", "only notes of this type")
		.option("--tag <tag>", "only notes with this tag, or one nested under it")
		.option("--limit <n>", "at most this many (default: 10)", wholeNumber)
		.option("--cursor <cursor>", "go on from where the last list stopped")
		.addHelpText("after", SYNTAX)
		.action((words: string[], _options, command: Command) => search(words.join(" "), command));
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

	if (found.next_cursor !== undefined) {
		warn(`there are ${found.total} in all. For more, add --cursor ${found.next_cursor}`);
	}
}

function hitLines(hit: SearchHit): string[] {
	const name = [hit.title, sectionName(hit)].filter(Boolean).join(" › ");

	return [`${hit.path}:${hit.line}: ${name}`, ...(hit.snippet ? [`  ${hit.snippet}`] : []), ""];
}
