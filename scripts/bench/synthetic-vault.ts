import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Prose } from "./prose";

const FOLDERS = { entity: "entities", concept: "concepts", summary: "summaries" };
const TAGS = ["work", "reading", "health", "travel", "money", "craft", "family", "project"];
const DAY = 86_400_000;
const YEARS_OF_NOTES = 10;

export interface SyntheticVault {
	readonly pages: readonly string[];
	readonly prose: Prose;
}

/**
 * Writes a wiki of about 3 KB a page, with 8 links on each (one in a hundred broken), a source for
 * every two pages, and a log entry and a day's archive for every ten.
 */
export function writeSyntheticVault(folder: string, size: number): SyntheticVault {
	const prose = new Prose(size);
	const names = [...distinct(size, () => prose.name())];
	const sources = names.slice(0, size / 2).map((_, index) => `raw/web/article-${index}.md`);
	const days = names.slice(0, size / 10).map((_, index) => daysAgo(index + 1));

	const write = (path: string, text: string) => {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), text);

		return path;
	};

	for (const path of sources) write(path, `# ${prose.name()}\n\n${prose.paragraph(12)}\n`);
	for (const day of days) write(`raw/inbox/${day}.md`, archiveText(prose, day));

	const entries = days.map(
		(day) => `## [${day}] ingest | ${prose.name()}\n\n${prose.sentence()}\n`,
	);

	write("wiki/log.md", `# Log\n\n${entries.reverse().join("\n")}`);

	const pages = names.map((name, index) => {
		const type = prose.pick(Object.keys(FOLDERS));
		const text = pageText(prose, { name, type, names, source: sources[index % sources.length] });

		return write(`wiki/${FOLDERS[type]}/${name}.md`, text);
	});

	return { pages, prose };
}

function pageText(prose: Prose, { name, type, names, source }): string {
	const date = daysAgo(Math.floor(prose.random() * 365 * YEARS_OF_NOTES));

	const link = () => {
		if (prose.random() < 0.01) return `[[${prose.name()} (planned)]]`;

		return `[[${prose.random() < 0.3 ? prose.pickPopular(names) : prose.pick(names)}]]`;
	};

	const section = () =>
		`## ${prose.name()}\n\n${prose.paragraph(4)} See ${link()}.\n\n- ${link()}: ${prose.sentence()}\n`;

	return `---
title: ${name}
type: ${type}
maturity: ${prose.pick(["seed", "working", "stable"])}
tags: [${prose.pickPopular(TAGS)}]
sources: [${source}]
created: ${date}
updated: ${date}
---

# ${name}

${prose.paragraph(4)}

${Array.from({ length: 4 }, section).join("\n")}`;
}

function archiveText(prose: Prose, day: string): string {
	const captures = [
		prose.paragraph(2),
		prose.pick([
			`https://example.com/${prose.term()} ${prose.sentence()}`,
			`> ${prose.sentence()}\n> — ${prose.name()}`,
			`idea: ${prose.sentence()}`,
			`book: ${prose.name()}`,
		]),
	];

	const id = (index: number) => `c-${day.replaceAll("-", "").slice(1)}${index}`;

	return `# ${day}\n\n${captures.map((text, index) => `## ${id(index)}\n\n${text}\n\n`).join("")}`;
}

function distinct(amount: number, make: () => string): Iterable<string> {
	const byFoldedName = new Map<string, string>();

	while (byFoldedName.size < amount) {
		const name = make();

		byFoldedName.set(name.toLowerCase(), name);
	}

	return byFoldedName.values();
}

function daysAgo(days: number): string {
	return new Date(Date.now() - days * DAY).toISOString().slice(0, 10);
}
