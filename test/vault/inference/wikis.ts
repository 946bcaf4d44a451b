// Small made-up wikis, in the shapes that real ones have.
import * as z from "zod";
import { defineOperation } from "../../../src/operations/operation";
import { PERSON } from "../../support/test-vault";

export const PROSE = "It is one thing. It is also another. It is a third.";

export const note = (yaml: string, body = "") =>
	`${yaml && `---\n${yaml}\n---\n`}${PROSE} ${body}\n`;

/** Notes called `NAME-0.md` and so on. Each is given the name of the next, to link to. */
export function notes(stem: string, amount: number, text: (next: string, at: number) => string) {
	const name = stem.slice(stem.lastIndexOf("/") + 1);

	return Object.fromEntries(
		Array.from({ length: amount }, (_, at) => [
			`${stem}-${at}.md`,
			text(`${name}-${(at + 1) % amount}`, at),
		]),
	);
}

export const linked = (stem: string, amount: number, yaml = "") =>
	notes(stem, amount, (next) => note(yaml, `[[${next}]]`));

export const LOG = "# Log\n\n## [2026-05-01] ingest | A paper\n";
export const SCHEMA = "# Schema\n\nThis wiki is kept by an agent. Ingest one source at a time.\n";

export const PRIVATE = {
	...linked("Journal/day", 3, "tags: [me]\ncreated: 2026-01-01"),
	...linked("Projects/plan", 3, "tags: [work]\nupdated: 2026-01-01"),
	"Shopping.md": "Eggs.",
};

export const REPOSITORY = {
	"README.md": note("", "[[index]]"),
	"docs/setup.md": note("title: Setup", "[[README]]"),
	"templates/page.md": note("title: T\ntype: concept\nsources: [x]", "[[link]]"),
	"scripts/lint.py": "",
};

const letter = (type) => `title: 标题\ntype: ${type}\ndate: 1977-03-14\nupdated: 2026-04-01`;
const topical = (type, source) =>
	`title: T\ntype: ${type}\nupdated: 2026-04-01\nsources: [${source}]`;

export const WIKIS = {
	letters: {
		...notes("raw/letters/信", 4, () => PROSE),
		...linked("wiki/letters/信件", 4, `${letter("letter-summary")}\nsource: raw/letters/信-0.md`),
		...linked("wiki/companies/公司", 6, letter("company")),
		"wiki/index.md": "| 页面 | 说明 |\n|---|---|\n| `letters/信件-0.md` | 一 |\n",
		"wiki/log.md": "- 2026-04-01：新增信件\n",
	},

	topics: {
		...REPOSITORY,
		"raw/articles/a.md": PROSE,
		...linked("concepts/idea", 5, topical("concept", "raw/articles/a.md")),
		...linked("entities/firm", 4, topical("entity", "https://example.com")),
		...linked("cardiology/heart", 3, topical("comparison", "general knowledge")),
		"SCHEMA.md": SCHEMA,
		"index.md": "[[idea-0]]",
		"log.md": LOG,
		"log-2025.md": LOG,
	},

	summariesInSources: {
		"_raw/talk.txt": PROSE,
		...linked(
			"sources/talk",
			5,
			"type: source\ntitle: T\nurl: https://example.com\ningested: 2026-04-01",
		),
		...linked("people/person", 4, "type: person\nname: N\nlast_updated: 2026-04-01"),
		...linked(
			"models/model",
			4,
			"type: model\nname: N\nlast_updated: 2026-04-01\nmaturity: emerging",
		),
		"index.md": "[[talk-0]]",
		"log.md": "2026-04-01 | ingest | A talk\n",
	},

	markdownLinks: {
		"raw/paper.md": PROSE,
		...notes("wiki/concepts/idea", 4, (next) =>
			note("title: T\nsources: [paper.md]", `[a](${next}.md)`),
		),
		...notes("wiki/sources/paper", 3, (next) =>
			note("title: T\nsources: [paper.md]", `[a](${next}.md)`),
		),
		"wiki/index.md": "",
	},

	bare: {
		...notes("raw/clip", 30, () => PROSE),
		...linked("wiki/page", 6),
		"CLAUDE.md": SCHEMA,
		"wiki/log.md": "## 2026-04-01 — Began\n",
	},

	twoLanguages: {
		"raw/a.md": PROSE,
		...notes("wiki-de/ideas/idea", 6, (next) => note("title: T", `[[de/ideas/${next}|T]]`)),
		...notes("wiki-fr/ideas/idea", 6, (next) => note("title: T", `[[fr/ideas/${next}|T]]`)),
		"wiki-de/index.md": "",
		"wiki-fr/index.md": "",
		"docs/log.md": LOG,
	},

	archived: {
		"archive/law.json": "{}",
		...linked("wiki/laws/section", 5, "sources: [archive/law.json]\nupdated: 2026-04-01"),
	},

	flat: {
		...REPOSITORY,
		...linked("page", 8, "title: T\ntype: concept"),
		...linked("Work/plan", 3),
		"sources/paper.pdf": "%PDF",
		"2026-05-01.md": "Dear diary.",
		"AGENTS.md": SCHEMA,
		"index.md": "[[page-0]]",
		"log.md": LOG,
	},
};

const show = defineOperation({
	name: "show",
	title: "Show",
	description: "The profile, as the watcher alone has kept it.",
	input: z.strictObject({}),
	set: "wiki",
	access: "read",
	freshness: "watch",
	worksWithoutWiki: true,
	run: (wiki) => ({ exists: wiki.exists, layout: wiki.layout }),
});

export const layoutOf = async ({ engine }) => (await engine.run(show, {}, PERSON)).layout;

export async function profileOf({ engine }) {
	const { exists, layout } = await engine.run(show, {}, PERSON);

	return { exists, ...layout.profile };
}
