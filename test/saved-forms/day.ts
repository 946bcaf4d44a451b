// A day's work on a small wiki, whose outcome must not depend on how its files were saved.
import { page } from "../support/test-vault";

export const FILES: Record<string, string> = {
	"Sparks.md": `---
page_folders:
  - wiki
source_folders: [raw]
inbox: inbox.md
index: wiki/index.md
log: wiki/log.md
ledger: wiki/ingested.md
required: [title]
on_finalize: [collections, index, log]
ignore:
  - wiki/Privé/**
---

Say “rye”, not “grain”.
`,
	"inbox.md": `# Inbox

---

2026-12-01
> The café's bread is the best in town.
> — Zoë

---

2026-12-02
- [ ] Buy rye

---

Left for tomorrow
`,
	"raw/Trial.md": "# Trial\n\nAt the café the loaf rose by half\nin just one night.\n",
	"wiki/Privé/Diary.md": "[[Not to be looked at]]\n",
	"wiki/Café.md": page(
		"Café",
		`## Menu\n\n- Rye\n- [[Rye#Uses]]\n\n## Notes\n\nThe trial says "the loaf rose by half in just one night". [[Gone]]`,
		{ sources: "[raw/Trial.md]", tags: "[bread]" },
	),
	"wiki/Rye.md": page("Rye", "## Uses\n\nSee [[Café]].\n\n```\n[[In code]]\n```"),
	"wiki/index.md": "# Index\n\n## Concepts\n\n- [[Café]]: où manger\n- [[Rye]]: a grain\n",
	"wiki/log.md": "# Log\n\n## [2026-12-01] ingest | Café\n\nPages: [[Café]]\n",
	"wiki/ingested.md": "# Ingested\n\n- 2026-12-01 skipped [[raw/Old]] `abc` not the café's\n",
	"wiki/collections/Tasks.md":
		"# Tasks\n\n## Café\n\n- [ ] Pay the café\n\n## Home\n\n- [ ] Bake\n",
	"raw/Old.md": "Old.\n",
};

const STEPS: [tool: string, input?: object][] = [
	["lint"],
	["query", { tag: "bread" }],
	["search", { query: "menu rye" }],
	["read", { path: "Café", heading: "Menu" }],
	["done", { query: "Pay the café" }],
	["tasks_add", { section: "Café", text: "Book a table" }],
	["prepare_ingest", { limit: 2 }],
	["write", { path: "wiki/Spelt.md", content: page("Spelt", "[[Rye]]"), summary: "a wheat" }],
	["edit", { path: "wiki/Café.md", heading: "Menu", append: "- [[Spelt]]" }],
	["edit", { path: "wiki/Café.md", properties: "maturity: stable" }],
	["finalize_ingest"],
	["move", { from: "wiki/Rye.md", to: "wiki/Rye flour.md" }],
	["lint"],
];

/** These follow from a file's bytes, from chance, or from the lag of Obsidian's cache. */
const VARYING = [
	"revision",
	"hash",
	"size",
	"change_id",
	"score",
	"inbox_bytes_kept",
	"bytes_removed",
	"still_indexing",
];

type Ask = (tool: string, input?: object) => Promise<object>;

/** Each step's result or failure. */
export async function workADay(ask: Ask): Promise<unknown[]> {
	const answers = [];

	for (const [tool, input] of STEPS) answers.push({ tool, answer: await ask(tool, input) });

	return JSON.parse(JSON.stringify(answers), (key, value) => {
		if (VARYING.includes(key)) return undefined;

		return typeof value === "string" ? asRead(value) : value;
	});
}

/** What is left of a text without the differences that a reader does not see. */
export function asRead(text: string): string {
	return text
		.normalize()
		.replace(/\r\n?/g, "\n")
		.replace(/[ \t]+$/gm, "")
		.replace(/c-[\da-f]{8}|\b[\da-f]{64}\b/g, "ID")
		.replace(/<!-- sparks:[^>]*-->/g, "")
		.trim();
}
