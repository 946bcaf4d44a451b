import { describe, expect, it } from "vitest";
import { newWiki, page } from "../../support/test-vault";
import { CONTENT, GOTCHA, NAME, PATH, SHOP } from "./samples";

const LEARNINGS = [
	{ ...GOTCHA, project: SHOP },
	{
		category: "procedures",
		title: "Release",
		triggers: "deploy, release",
		content: "Tag it, and clear the vite cache.",
		project: SHOP,
	},
	{
		category: "decisions",
		title: "Blue and green",
		triggers: "deploy, 数据库",
		content: "Two stacks behind a balancer.",
		project: SHOP,
	},
	{
		category: "gotchas",
		title: "Theme",
		triggers: "vite cache, theme",
		content: "The page is blank in the blog.",
		project: "blog",
	},
	{ category: "testing", title: "Seeds", triggers: "flaky test, C++", content: "Print the seed." },
];

async function stocked(files = {}) {
	const vault = await newWiki(files);

	for (const learning of LEARNINGS) await vault.call("learn", { ...learning, approved: true });

	return {
		...vault,
		find: (query, more = {}) => vault.call("find", { query, project: SHOP, ...more }),
	};
}

const namesIn = (found) => (found.matches ?? [found]).map(({ name }) => name).sort();

describe("find", () => {
	it("gives the content of one match, and names those that only mention it", async () => {
		expect(await (await stocked()).find("Vite caches")).toMatchObject({
			total: 1,
			name: NAME,
			content: CONTENT,
			also: ["procedures-release"],
		});
	});

	it("goes by triggers, text and names", async () => {
		const { find } = await stocked();

		const expected = {
			"how do we deploy?": ["decisions-blue-and-green", "procedures-release"],
			balancer: ["decisions-blue-and-green"],
			"optimised dependancies": [NAME],
			数据库连接: ["decisions-blue-and-green"],
			'error: "flaky tests" --force (c++': ["testing-seeds"],
			"procedures-release": ["procedures-release"],
			"which folder holds the invoices of customers": [],
			theme: [],
			"memory/learnings/blog/gotchas-theme.md": [],
			"???": [],
		};

		for (const [query, names] of Object.entries(expected))
			expect([query, namesIn(await find(query))]).toEqual([query, names]);
	});

	it("lists by category, with no query", async () => {
		const { categories, total } = await (await stocked()).find(undefined);

		expect(total).toBe(4);
		expect(Object.keys(categories)).toEqual(["decisions", "gotchas", "procedures", "testing"]);
	});

	it("with no project, gives only what is for all, and says where else to look", async () => {
		const found = await (await stocked()).call("find", { query: "theme" });

		expect(found).toMatchObject({ matches: [], hint: expect.stringContaining("blog") });
	});

	it("reads what a person edited or added, and keeps a broken note in its project", async () => {
		const { find, disk } = await stocked({ "memory/learnings/My tip.md": "Feed the hamster." });

		disk.write(
			PATH,
			disk.text(PATH).replace("title: Stale", "title: a: Stale").replace("Stop", "Halt"),
		);

		expect(await find("hamster")).toMatchObject({
			name: "my-tip",
			project: "all",
			content: "Feed the hamster.",
		});
		expect(await find("halt")).toMatchObject({ name: NAME, project: SHOP });
		expect((await find("halt", { project: "blog" })).total).toBe(0);
	});

	it("is bounded, and its cursors reach everything", async () => {
		const content = '"Long" text.\n'.repeat(2_000).trim();
		const many = Array.from({ length: 120 }, (_, index) => [
			`memory/learnings/ux-${index}.md`,
			"---\ntriggers: [button]\n---\n",
		]);
		const { call } = await newWiki({
			...Object.fromEntries(many),
			"memory/learnings/long.md": content,
		});

		async function pagesOf(query) {
			const pages = [await call("find", { query })];

			while (pages.at(-1).next_cursor)
				pages.push(await call("find", { query, cursor: pages.at(-1).next_cursor }));
			for (const each of pages) expect(JSON.stringify(each).length).toBeLessThanOrEqual(10_000);

			return pages;
		}

		expect((await pagesOf("long")).map((each) => each.content).join("")).toBe(content);
		expect(new Set((await pagesOf("button")).flatMap(namesIn)).size).toBe(120);
		expect((await pagesOf()).flatMap((each) => Object.values(each.categories).flat())).toHaveLength(
			121,
		);
	});
});

describe("recall", () => {
	it("leaves out sessions and signals, and other projects' learnings once it knows the project", async () => {
		const { call } = await stocked({
			"wiki/Paper.md": page("Paper", "A blank sheet."),
			"memory/sessions/run.md": "It was blank.",
			"memory/signals/to-ada.md": "Still blank.",
		});

		const pathsFor = async (project) => {
			const { passages, total } = await call("recall", { query: "blank", project });
			const paths = [...new Set(passages.map(({ path }) => path))].sort();

			expect(total).toBe(paths.length);

			return paths;
		};

		expect(await pathsFor(`git@example.com:acme/shop.git`)).toEqual([PATH, "wiki/Paper.md"]);
		expect(await pathsFor(undefined)).toEqual([
			"memory/learnings/blog/gotchas-theme.md",
			PATH,
			"wiki/Paper.md",
		]);
	});
});
