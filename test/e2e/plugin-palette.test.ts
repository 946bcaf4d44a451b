import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { OPERATIONS } from "../../src/operations/catalogue";
import { app, click, eventually, fill, noticed, outcomes } from "../obsidian/driving";
import { choose, paneRows } from "../obsidian/pane";
import { folderWith, page, sampleWiki } from "../obsidian/sample-wiki";

const TASKS = "wiki/collections/Tasks.md";

const COMMANDS = {
	sparks_describe: "show-contract",
	sparks_status: "show-status",
	sparks_scan: "scan",
	sparks_init: "create-wiki write-agent-file",
	sparks_prepare_ingest: "prepare-ingest",
	sparks_finalize_ingest: "finalize-ingest",
	sparks_abort_ingest: "abort-ingest",
	sparks_log: "add-log-entry",
	sparks_query: "query-pages",
	sparks_search: "search",
	sparks_lint: "open-lint fix-lint",
	sparks_fmt: "tidy-properties",
	sparks_brief: "show-brief",
	sparks_affected: "show-affected",
	sparks_collections: "regenerate-collections",
	sparks_index: "update-index",
	sparks_tasks_add: "add-task",
	sparks_done: "complete-task",
	sparks_history: "show-changes",
	sparks_undo: "undo-last-change",
};

/** A person has the editor for these. */
const FOR_AGENTS = [
	"sparks_read",
	"sparks_write",
	"sparks_edit",
	"sparks_move",
	"sparks_merge",
	"sparks_delete",
	"sparks_attach",
	"sparks_recall",
	"sparks_learn",
	"sparks_find",
	"sparks_sessions",
	"sparks_memory",
	"sparks_signals",
	"sparks_graph",
];

function type(el, value) {
	el.value = value;
	el.trigger("input");
}

function field(obsidian, label) {
	return obsidian
		.modal()
		.findAll("label")
		.find((el) => el.textContent.startsWith(label))
		.querySelector("input, select");
}

describe("the palette", () => {
	it("reaches every operation that a person would use, by ids that hotkeys can rely on", async () => {
		const obsidian = await app({ files: sampleWiki() });
		const promised = [...Object.values(COMMANDS).flatMap((ids) => ids.split(" ")), "start-bridge"];

		expect(OPERATIONS.map(({ name }) => name).sort()).toEqual(
			[...Object.keys(COMMANDS), ...FOR_AGENTS].sort(),
		);

		expect(obsidian.commands().map(({ id }) => id)).toEqual(
			expect.arrayContaining(promised.map((id) => `sparks:${id}`)),
		);
	});

	it.each([
		"query-pages",
		"fix-lint",
		"tidy-properties",
		"show-affected",
		"regenerate-collections",
		"update-index",
		"add-task",
		"complete-task",
		"write-agent-file",
		"undo-last-change",
	])("answers %s with what to do where there is no wiki", async (id) => {
		const obsidian = await app({ files: {}, platform: "mobile" });

		await obsidian.runCommand(`sparks:${id}`);
		await noticed(obsidian, /no wiki yet.*Create wiki/);
		expect([obsidian.modal(), obsidian.app.vault.getFiles()]).toEqual([null, []]);
	});
});

describe("the query dialog", () => {
	const titles = (obsidian) => paneRows(obsidian).map((row) => row.split(" | ")[0]);

	it("narrows as filters are filled in, explains a bad one, and opens a result", async () => {
		const obsidian = await app({
			files: sampleWiki({ "wiki/Rye.md": page("Rye", "[[Levain]]", "tags: [grain]") }),
		});

		const lists = (expected) => eventually(() => expect(titles(obsidian)).toEqual(expected));

		await obsidian.runCommand("sparks:query-pages");
		await lists(["Levain", "Rye", "Starter"]);

		type(field(obsidian, "Linked from"), "Levian");
		await lists([]);
		expect(obsidian.modal().find("[role=status]").textContent).toContain("Levian");

		type(field(obsidian, "Linked from"), " ");
		type(field(obsidian, "Links to"), "Levain");
		await lists(["Rye", "Starter"]);

		field(obsidian, "Orphaned").click();
		await lists(["Rye"]);

		await choose(obsidian, "Rye");
		await eventually(() =>
			expect(obsidian.app.workspace.getActiveFile()?.path).toBe("wiki/Rye.md"),
		);
		expect(obsidian.modal()).toBeNull();
	});

	it("is worked by keyboard, a page at a time", async () => {
		const pages = Array.from({ length: 60 }, (_, n) => [`wiki/p${10 + n}.md`, page(`P${10 + n}`)]);
		const obsidian = await app({ files: sampleWiki(Object.fromEntries(pages)) });

		await obsidian.runCommand("sparks:query-pages");
		type(document.activeElement, "p");
		obsidian.press("Enter");
		await eventually(() => expect(document.activeElement.role).toBe("tree"));
		expect(titles(obsidian).at(-1)).toBe("Show more (10 left)");

		for (const key of ["End", "Enter"]) obsidian.press(key);
		await eventually(() => expect(titles(obsidian)).toHaveLength(60));

		obsidian.press("Enter");
		await eventually(() =>
			expect(obsidian.app.workspace.getActiveFile()?.path).toBe("wiki/p60.md"),
		);
	});
});

describe("the generators", () => {
	it("say which collections are out of date, and regenerate them once", async () => {
		const obsidian = await app({
			files: sampleWiki({ "raw/quotes/Bread.md": "> Patience is an ingredient.\n" }),
		});

		await obsidian.runCommand("sparks:show-affected");
		expect(obsidian.modal().textContent).toContain("Quotes");

		click(obsidian.modal(), "Regenerate");
		await noticed(obsidian, /^Regenerated Quotes\.$/);
		expect(obsidian.outside.read("wiki/collections/Quotes.md")).toContain("Patience");

		await obsidian.runCommand("sparks:regenerate-collections");
		await obsidian.runCommand("sparks:show-affected");
		expect(outcomes(obsidian).slice(1)).toEqual(Array(2).fill("The collections are up to date."));
	});

	it("update the index once", async () => {
		const obsidian = await app({ files: sampleWiki({ "wiki/Rye.md": page("Rye") }) });

		await obsidian.runCommand("sparks:update-index");
		await obsidian.runCommand("sparks:update-index");

		expect(obsidian.outside.read("wiki/index.md")).toContain("Rye");
		expect(outcomes(obsidian)).toEqual([
			"Updated the index: 1 page added.",
			"The index is up to date.",
		]);
	});
});

describe("tasks", () => {
	const LIST = "# Tasks\n\n## Bread\n\n- [ ] Buy flour\n\n## [[Levain]]\n\n- [ ] Buy flour\n";

	async function add(obsidian, fields) {
		await obsidian.runCommand("sparks:add-task");
		for (const [label, value] of Object.entries(fields)) fill(obsidian.modal(), label, value);
		obsidian.press("Enter");
		await eventually(() => expect(obsidian.modal()).toBeNull());
	}

	it("are added under the page in view, another section or a new one, and only once", async () => {
		const obsidian = await app({ files: sampleWiki({ [TASKS]: LIST }) });

		await obsidian.openEditor("wiki/Levain.md");
		await add(obsidian, { Task: "Feed it" });
		await add(obsidian, { Task: "Buy flour", Section: "Bread" });
		await add(obsidian, { Task: "Oil it", Section: "", "New section": "Oven" });

		expect(obsidian.outside.read(TASKS)).toBe(`${LIST}- [ ] Feed it\n\n## Oven\n\n- [ ] Oil it\n`);
		expect(outcomes(obsidian)).toEqual([
			"Added the task under [[Levain]].",
			"That task is already open under Bread.",
			"Added the task under Oven.",
		]);
	});

	it("start a list where there is none", async () => {
		const obsidian = await app({ files: sampleWiki() });

		await obsidian.runCommand("sparks:complete-task");
		await noticed(obsidian, /no open task/);

		await add(obsidian, { Task: "Feed it" });
		expect(obsidian.outside.read(TASKS)).toContain("## General\n\n- [ ] Feed it\n");
	});

	it("tick the one that was chosen, though its line has moved", async () => {
		const obsidian = await app({ files: sampleWiki({ [TASKS]: LIST }) });
		const moved = LIST.replace("flour\n", "flour\n- [ ] a\n- [ ] b\n- [ ] c\n- [ ] d\n");

		await obsidian.runCommand("sparks:complete-task");
		type(document.activeElement, "levain");
		obsidian.outside.write(TASKS, moved);
		obsidian.press("Enter");

		await noticed(obsidian, /Completed “Buy flour”/);
		expect(obsidian.outside.read(TASKS)).toBe(moved.replace(/\[ \]( Buy flour\n)$/, "[x]$1"));
	});

	it("tick no other when the chosen one is gone, and close with the plugin", async () => {
		const obsidian = await app({ files: sampleWiki({ [TASKS]: LIST }) });
		const replaced = LIST.replace("Buy flour", "Buy salt");

		await obsidian.runCommand("sparks:complete-task");
		obsidian.outside.write(TASKS, replaced);
		obsidian.press("Enter");

		await noticed(obsidian, /no longer an open task/);
		expect(obsidian.outside.read(TASKS)).toBe(replaced);

		await obsidian.runCommand("sparks:complete-task");
		obsidian.disablePlugin();
		expect(obsidian.modal()).toBeNull();
	});
});

describe("the agent file", () => {
	it("is offered for the agent in use, and keeps the person's text", async () => {
		const obsidian = await app({ files: sampleWiki({ "GEMINI.md": "Be brief.\n" }) });

		await obsidian.runCommand("sparks:write-agent-file");
		click(obsidian.modal(), "Write file");
		await noticed(obsidian, /^Added the contract to GEMINI\.md/);
		expect(obsidian.outside.read("GEMINI.md")).toMatch(/^Be brief\.\n[^]*sparks_finalize_ingest/);

		await obsidian.runCommand("sparks:write-agent-file");
		fill(obsidian.modal(), "Agent", "codex");
		click(obsidian.modal(), "Write file");
		await noticed(obsidian, /^Wrote the contract to AGENTS\.md\.$/);
	});
});

describe("git", () => {
	const offer = (obsidian) => obsidian.modal().querySelector("input[type=checkbox]");

	it("is not offered on a phone", async () => {
		const obsidian = await app({ files: {}, platform: "mobile" });

		await obsidian.runCommand("sparks:create-wiki");
		expect(offer(obsidian)).toBeNull();
	});

	it("is offered with a new wiki, and notices then name each commit or why there was none", async () => {
		const folder = folderWith({});
		const git = (...words) => execFileSync("git", words, { cwd: folder, encoding: "utf8" }).trim();
		const obsidian = await app({ folder });

		await obsidian.runCommand("sparks:create-wiki");
		offer(obsidian).click();
		click(obsidian.modal(), "Create wiki");
		await noticed(obsidian, /^Created the wiki and a git repository\./);

		git("config", "user.name", "Tester");
		git("config", "user.email", "tester@example.com");
		obsidian.outside.write("wiki/Rye.md", page("Rye"));
		await obsidian.runCommand("sparks:update-index");
		expect(outcomes(obsidian).at(-1)).toContain(`Committed as ${git("log", "-1", "--format=%h")}.`);

		obsidian.outside.write(".git/MERGE_HEAD", `${git("rev-parse", "HEAD")}\n`);
		obsidian.outside.write("wiki/Salt.md", page("Salt"));
		await obsidian.runCommand("sparks:update-index");
		expect(outcomes(obsidian).at(-1)).toMatch(/1 page added\.\nNot committed: .*merge/);

		await obsidian.runCommand("sparks:create-wiki");
		expect(offer(obsidian)).toBeNull();
	});
});
