import { describe, expect, it, onTestFinished, vi } from "vitest";
import { app, click, eventually, fill } from "../obsidian/driving";
import { choose, paneRows, paneShows, tabNames } from "../obsidian/pane";
import { daysAgo, page, sampleWiki } from "../obsidian/sample-wiki";

const MARKUP = "<img src=x onerror=alert(1)>";
const OLD = "updated: 2020-01-01";

const QUIET = {
	"inbox.md": "",
	"wiki/Starter.md": page("Starter", "See [[Levain]].", OLD),
	"wiki/Levain.md": page("Levain", "See [[Starter]].", OLD),
};

const BUSY = {
	"raw/web/Rye flour.md": "Rye.",
	"wiki/log.md": `# Log\n\n## [${daysAgo(20)}] lint | Long ago\n\n## [${daysAgo(1)}] ingest | ${MARKUP}\n\nTwo pages.\n`,
	"wiki/Starter.md": page(
		"Starter",
		"[[Levain]] [[Stub]] [[Poolish]]\n\n## Revision\n\nWarm.",
		OLD,
	),
	"wiki/Levain.md": page("Levain", "[[Starter]] [[Poolish]]", `updated: ${daysAgo(0)}`),
	"wiki/Stub.md": `---\ntitle: Stub\ntype: concept\n${OLD}\n---\nTBD\n`,
	"wiki/collections/Tasks.md": "# Tasks\n\n## Bread\n\n- [x] Buy salt\n- [ ] Buy rye\n",
};

async function brief(files, options = {}) {
	const obsidian = await app({ files: sampleWiki(files), ...options });

	await obsidian.runCommand("sparks:show-brief");

	return obsidian;
}

function cursor({ app }) {
	const view = app.workspace.activeEditor;

	return `${view?.file.path}:${view?.editor.getCursor().line + 1}`;
}

describe("the brief in the pane", () => {
	it("puts what needs the person first, and shows a note's markup as text", async () => {
		const obsidian = await brief(BUSY);

		await eventually(() =>
			expect(paneRows(obsidian)).toEqual([
				"Waiting to be ingested | 3",
				"2 captures in the inbox",
				"Rye flour",
				"Wanted pages | 1",
				"Poolish | Linked from 2 pages",
				"Contradictions | 1",
				"Starter | Revision",
				"Log | 1",
				`ingest · ${MARKUP} | Yesterday | Two pages.`,
				"New sources | 1",
				"Rye flour | Today",
				"Updated pages | 1",
				"Levain | Today",
				"Pages to revisit | 1",
				"Stub | Thin",
				"Open tasks | 1",
				"Buy rye",
			]),
		);

		expect(obsidian.rootEl.findAll(".sparks-pane img")).toEqual([]);
		expect(tabNames(obsidian)).toContain("Brief: 5 things need you");
	});

	it("opens each item's note at its line", async () => {
		const obsidian = await brief(BUSY);

		const places = {
			"2 captures": "inbox.md:1",
			"Rye flour": "raw/web/Rye flour.md:1",
			Poolish: "wiki/Levain.md:9",
			"Starter | Revision": "wiki/Starter.md:11",
			"ingest ·": "wiki/log.md:5",
			"Levain | Today": "wiki/Levain.md:1",
			Stub: "wiki/Stub.md:1",
			"Buy rye": "wiki/collections/Tasks.md:6",
		};

		for (const [row, place] of Object.entries(places)) {
			await choose(obsidian, row);
			await eventually(() => expect(cursor(obsidian)).toBe(place));
		}
	});

	it("shows the start of a long list, and the rest on request", async () => {
		const sources = Array.from({ length: 70 }, (_, n) => [`raw/web/${n}.md`, "A source."]);
		const obsidian = await brief({ ...QUIET, ...Object.fromEntries(sources) });

		await choose(obsidian, "Show more (62 left)");

		expect(paneRows(obsidian).filter((row) => !/^\d/.test(row))).toEqual([
			"Waiting to be ingested | 70",
			"New sources | 70",
			"Show more (62 left)",
		]);
	});

	it("follows edits, from a quiet week on", async () => {
		const obsidian = await brief(QUIET);

		await paneShows(obsidian, /All quiet.*last 7 days, and nothing needs you/);

		obsidian.outside.write("inbox.md", "A thought\n");
		await obsidian.settle();
		await paneShows(obsidian, /Nothing new in the last 7 days\..*1 capture in the inbox/);
	});

	it("keeps its tab and its window across a restart", async () => {
		const obsidian = await brief(BUSY);

		await paneShows(obsidian, /^(?!.*Long ago).*Two pages/);
		fill(obsidian.rootEl, "How far back to look", "30");
		await paneShows(obsidian, /Long ago/);

		const restarted = await obsidian.restart();
		onTestFinished(() => restarted.stop());

		click(restarted.rootEl, "Sparks");
		await paneShows(restarted, /Long ago/);
		expect(restarted.rootEl.find(".sparks-pane select").value).toBe("30");
	});

	it("makes do with a saved state that it does not understand", async () => {
		const obsidian = await brief(QUIET);
		const [leaf] = obsidian.app.workspace.getLeavesOfType("sparks");
		const restore = (state) =>
			leaf.setViewState({ type: "sparks", state: { version: 1, ...state } });

		await restore({ section: "weather", days: -2, folded: 3 });
		await paneShows(obsidian, /last 7 days/);

		await restore({ days: 11 });
		await paneShows(obsidian, /last 11 days/);
		expect(obsidian.rootEl.find(".sparks-pane select").value).toBe("11");
	});

	it("says when there is no wiki", async () => {
		const obsidian = await app({ files: {} });

		await obsidian.runCommand("sparks:show-brief");
		await paneShows(obsidian, /No wiki here yet/);
		expect(tabNames(obsidian)).toEqual(["Lint", "Brief", "Inbox", "Changes", "Memory"]);
	});
});

describe("the pane's tabs", () => {
	it("count for a section that is not shown, without drawing it", async () => {
		const obsidian = await brief(QUIET);

		await paneShows(obsidian, /All quiet/);
		obsidian.outside.write("wiki/Rye.md", page("Rye", "", OLD));
		await obsidian.settle();

		await eventually(() => expect(tabNames(obsidian)).toContain("Lint: 1 issue"));
		expect(obsidian.rootEl.findAll("[role=treeitem]")).toEqual([]);
	});

	it("are one tab stop, and arrows choose among them", async () => {
		const obsidian = await brief(QUIET);
		const tabs = obsidian.rootEl.findAll("[role=tab]");
		const stops = () =>
			tabs.map((el) => [el.tabIndex, el.ariaSelected, el === el.doc.activeElement]);

		await paneShows(obsidian, /All quiet/);
		tabs.at(-1).focus();
		obsidian.press("ArrowRight");
		await paneShows(obsidian, /All clear/);

		expect(stops()).toEqual([[0, "true", true], ...Array(4).fill([-1, "false", false])]);

		for (const key of ["End", "ArrowLeft"]) obsidian.press(key);
		await paneShows(obsidian, /No changes yet/);
	});

	it("rest while the sidebar is closed, and catch up when it opens", async () => {
		const obsidian = await brief(QUIET);
		const { rightSplit } = obsidian.app.workspace;

		await paneShows(obsidian, /All quiet/);
		rightSplit.collapse();

		const looked = vi.spyOn(obsidian.rootEl.find(".sparks-pane"), "isShown");

		obsidian.outside.write("inbox.md", "A thought\n");
		await obsidian.settle();
		await eventually(() => expect(looked.mock.calls.length).toBeGreaterThan(1));
		expect(paneRows(obsidian)).toEqual([]);

		rightSplit.expand();
		await paneShows(obsidian, /1 capture in the inbox/);
	});
});
