import { appendFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeFiles } from "../node/scratch";
import { appWithAgent } from "../obsidian/driving";
import { gitIn } from "../support/git";

const DAYS = 30;
const PROJECT = "wiki/entities/Allotment.md";

const CAPTURES = [
	(day) => `> Day ${day} teaches patience.\n> — A gardener, The Slow Year`,
	(day) => `https://example.com/seeds/${day} a catalogue for day ${day}`,
	(day) => `idea: a cold frame, version ${day}`,
	(day) => `- [ ] Water bed ${day}`,
	(day) => `to-read: Soil, volume ${day}`,
];

const dateOf = (day) => `2027-01-${String(day).padStart(2, "0")}`;

function page(title, day, sources, { type = "concept", tags = [] } = {}) {
	const dates = { created: dateOf(day), updated: dateOf(day) };
	const properties = Object.entries({ title, type, maturity: "seed", tags, sources, ...dates });
	const yaml = properties.map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`).join("");

	return `---\n${yaml}---\n\nIt was sown. It came up. It was eaten.\n`;
}

/** What an agent does when it is asked to ingest: a page for the day, linked with the project. */
async function ingest(agent, day, clipping) {
	const { entries, sources } = await agent.call("sparks_prepare_ingest", {
		sources: clipping ? [clipping] : [],
	});
	const cited = [...entries.map(({ source }) => source), ...sources];
	const project = await agent.call("sparks_read", { path: PROJECT });

	await agent.call("sparks_write", {
		path: `wiki/concepts/Day ${day}.md`,
		content: `${page(`Day ${day}`, day, cited)}\nPart of the [[Allotment]].\n`,
		summary: `what grew on day ${day}`,
	});
	await agent.call("sparks_write", {
		path: PROJECT,
		content: `${project.content}- [[Day ${day}]]\n`,
		revision: project.revision,
	});

	for (const text of entries.flatMap(({ hints }) => hints.tasks ?? [])) {
		await agent.call("sparks_tasks_add", { section: "[[Allotment]]", text });
	}
}

test("a month of use ends with clean lint, every capture archived once and a tidy history", async () => {
	vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
	onTestFinished(() => void vi.useRealTimers());
	vi.setSystemTime(`${dateOf(1)}T09:00`);

	const { agent, plugin, folder, read } = await appWithAgent({ "Diary.md": "Private.\n" });
	const git = gitIn(folder);
	const captured: string[] = [];
	const capture = (text) => (captured.push(text), `\n---\n${text}\n`);

	git.init();
	await agent.call("sparks_init");
	writeFiles(folder, {
		[PROJECT]: page("Allotment", 1, ["https://example.com/plot"], {
			type: "entity",
			tags: ["project"],
		}),
	});
	git.commitAll("Begin");
	appendFileSync(join(folder, "Diary.md"), "Never committed by Sparks.\n");

	for (let day = 1; day <= DAYS; day++) {
		const clipping = day % 6 === 0 ? `Clippings/Article ${day}.md` : undefined;

		vi.setSystemTime(`${dateOf(day)}T09:00`);
		appendFileSync(join(folder, "inbox.md"), capture(CAPTURES[day % CAPTURES.length](day)));
		if (clipping) writeFiles(folder, { [clipping]: `An article of day ${day}.\n` });
		await plugin.obsidian.settle();
		if (day % 2 === 1) continue;

		await ingest(agent, day, clipping);

		// The person goes on typing, and tidies, while the agent works.
		if (day < DAYS)
			await plugin.obsidian.type("inbox.md", capture(`An afterthought on day ${day}.`));
		if (day === 10)
			renameSync(join(folder, "wiki/concepts/Day 4.md"), join(folder, "wiki/synthesis/Day 4.md"));
		if (day === 14) await agent.call("sparks_done", { query: "Water bed 3" });
		if (day === 20) await plugin.reload();

		expect(await agent.call("sparks_finalize_ingest")).toMatchObject({
			commit_sha: git.head(),
			warnings: [],
		});
		await plugin.obsidian.settle();
	}

	const brief = await agent.call("sparks_brief");
	const archives = readdirSync(join(folder, "raw/inbox")).map((name) => read(`raw/inbox/${name}`));

	expect((await agent.call("sparks_lint")).issues).toEqual([]);
	expect(await agent.call("sparks_status")).toMatchObject({ inbox_pending: 0 });
	expect(captured.filter((text) => archives.join("").split(`${text}\n`).length !== 2)).toEqual([]);

	expect(brief.log_entries.map(({ date }) => date)).toEqual([30, 28, 26, 24].map(dateOf));
	expect(brief.tasks.open).toBe(5);
	expect(read("wiki/index.md")).toMatch(/\[\[synthesis\/Day 4\]\] — what grew on day 4/);
	expect(read("wiki/collections/Quotes.md").match(/teaches patience/g)).toHaveLength(6);
	expect(read("wiki/collections/Projects.md")).toContain("Allotment");
	expect((await agent.call("sparks_affected")).affected).toEqual([]);
	expect(await agent.call("sparks_index")).toMatchObject({ changed: false });

	expect(git.subjects()).toEqual([
		...Array(DAYS / 2).fill(expect.stringMatching(/^ingest: \d entries/)),
		"Begin",
	]);
	expect(git.status()).toEqual([" M Diary.md"]);
});
