import type { FileRecord } from "../../manifest/file-table";
import { linesOf } from "../../markdown/lines";
import { findUrls, urlKey } from "../../markdown/urls";
import { SparksError } from "../../vault/errors";
import { isSourceRole } from "../../vault/layout";
import { compareText } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import { clip } from "../../vault/wording";
import { findFile } from "../pages/find-file";
import { quotesOfSource } from "../quotes/page-quotes";
import type { Verdict } from "../quotes/verdict";
import type { Wiki } from "../wiki";

const LONGEST_PASSAGE = 400;

/** By a link, by its path, or by sharing its address. */
const CITING_PAGES = `
	SELECT path FROM files CROSS JOIN notes ON notes.file = files.id
	WHERE role = 'page' AND NOT generated AND id IN (
		SELECT file FROM links WHERE resolved = ?1
		UNION SELECT other.file FROM urls own CROSS JOIN urls other USING (url_key) WHERE own.file = ?1
	)`;

export interface RestingPassage {
	readonly line: number;
	readonly text: string;
	/** Present for a quotation. */
	readonly quote?: Verdict["status"];
}

export interface RestingPage {
	readonly path: string;
	/** What it cites of this source has changed since the page did. */
	readonly stale: boolean;
	readonly passages: readonly RestingPassage[];
}

export interface RestingOn {
	readonly source: string;
	readonly pages: readonly RestingPage[];
}

/** Every page that cites or quotes a source, with the lines that do. */
export async function restingOn(wiki: Wiki, given: string): Promise<RestingOn> {
	const source = findFile(wiki, given, ({ role }) => isSourceRole(role));

	if (!isSourceRole(source.role)) {
		const folders = wiki.profile.source_folders.join(", ");

		throw new SparksError(
			"invalid_input",
			`${source.path} is not a source. Sources are in: ${folders}.`,
		);
	}

	const quotes = await quotesOfSource(wiki, source.path);
	const issues = (await wiki.linter.current()).all();
	const stale = issues.filter(
		({ check, target }) => check === "stale-pages" && target === source.path,
	);
	const citing = wiki.manifest.db.values<string>(CITING_PAGES, source.id);
	const pace = pacer(wiki.host.clock);
	const pages: RestingPage[] = [];

	for (const path of [...new Set([...citing, ...quotes.map((each) => each.path)])].sort(
		compareText,
	)) {
		const quoted = quotes
			.filter((each) => each.path === path)
			.map(({ line, quote, status }) => ({
				line,
				text: clip(quote, LONGEST_PASSAGE),
				quote: status,
			}));
		const cited = (await citingLines(wiki, path, source)).filter(
			({ line }) => !quoted.some((each) => each.line === line),
		);

		pages.push({
			path,
			stale: stale.some((issue) => issue.path === path),
			passages: [...quoted, ...cited].sort((a, b) => a.line - b.line),
		});
		await pace();
	}

	return { source: source.path, pages };
}

/** Where a footnote cites the source, the lines that carry its mark rest on it too. */
async function citingLines(
	wiki: Wiki,
	path: string,
	source: FileRecord,
): Promise<RestingPassage[]> {
	const { db, files } = wiki.manifest;
	const page = files.get(path)?.id ?? null;
	const linked = db.values<number>(
		"SELECT line FROM links WHERE file = ? AND resolved = ?",
		page,
		source.id,
	);
	const addresses = db.values<string>("SELECT url_key FROM urls WHERE file = ?", source.id);
	const lines = [...linesOf(await wiki.search.textOf({ path }))];

	const direct = lines.filter(
		({ number, text }) =>
			linked.includes(number) || findUrls(text).some(({ url }) => addresses.includes(urlKey(url))),
	);
	const marks = direct.flatMap(({ text }) => /^\[\^[^\]\s]+\](?=:)/.exec(text) ?? []);

	return lines
		.filter((line) => direct.includes(line) || marks.some((mark) => line.text.includes(mark)))
		.map(({ number, text }) => ({ line: number, text: clip(text.trim(), LONGEST_PASSAGE) }));
}
