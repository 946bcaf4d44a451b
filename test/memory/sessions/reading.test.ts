import { describe, expect, it } from "vitest";
import { AGENT } from "../../support/test-vault";
import { assistant, sessionWiki, tool, user } from "./saving";

const READER = { ...AGENT, access: "read" };

async function twoSessions() {
	const vault = await sessionWiki({
		"memory/facts/Mine.md": "- cache: the redis cache is slow\n",
		"wiki/Redis.md": "The redis cache.\n",
	});
	const on = (day, message) => ({ ...message, timestamp: `2026-03-0${day}T10:00:00Z` });

	await vault.save(
		[
			on(1, user("Why is checkout slow?")),
			tool("redis: timeouts"),
			assistant("The Redis cache evicts carts."),
		],
		{
			id: "shop-1",
			project: "https://github.com/acme/shop",
		},
	);
	await vault.save([on(2, user("Clear the build cache")), assistant("缓存已清除")], {
		id: "site-1",
		title: "Housekeeping",
	});

	return vault;
}

describe("list", () => {
	it("gives the latest first, by project and by page", async () => {
		const { sessions } = await twoSessions();
		const list = (input) => sessions({ action: "list", ...input }, READER);
		const first = await list({ limit: 1 });

		expect(first).toMatchObject({
			total: 2,
			sessions: [{ id: "site-1", title: "Housekeeping", turns: 2 }],
		});
		expect((await list({ cursor: first.next_cursor })).sessions).toMatchObject([{ id: "shop-1" }]);
		expect((await list({ project: "Shop" })).sessions).toMatchObject([{ id: "shop-1" }]);
	});
});

describe("search", () => {
	it("gives the session and turn, and nothing from other notes", async () => {
		const { sessions } = await twoSessions();
		const { results } = await sessions({ action: "search", query: "redis caches" }, READER);

		expect(results[0]).toMatchObject({
			id: "shop-1",
			turn: 3,
			role: "assistant",
			snippet: "The Redis cache evicts carts.",
		});
		expect(results.every(({ path }) => path.startsWith("memory/sessions/"))).toBe(true);
	});

	it.each([
		[{ query: "timeout" }, ["shop-1 2"]],
		[{ query: '"redis cache"' }, ["shop-1 3"]],
		[{ query: "redis AND carts" }, ["shop-1 3"]],
		[{ query: "timeouts OR carts" }, ["shop-1 2", "shop-1 3"]],
		[{ query: "cache -redis" }, ["site-1 1"]],
		[{ query: "cache", id: "site" }, ["site-1 1"]],
		[{ query: "缓存" }, ["site-1 2"]],
		[{ query: "housekeeping" }, ["site-1 1"]],
		[{ query: 'what did we say on "carts evicted"', project: "shop" }, ["shop-1 3"]],
		[{ query: "zebra" }, []],
		[{ query: "???" }, []],
	])("for %j finds %j", async (input, places) => {
		const { results } = await (await twoSessions()).sessions({ action: "search", ...input });

		expect(results.map(({ id, turn }) => `${id} ${turn}`)).toEqual(places);
	});

	it("is bounded, and its cursor reaches every turn once", async () => {
		const { save, sessions } = await sessionWiki();
		const seen = [];
		let cursor;

		await save(
			Array.from({ length: 150 }, (_, index) => user(`otter ${index} ${'"quoted" '.repeat(30)}`)),
		);

		do {
			const page = await sessions({ action: "search", query: "otter", limit: 1_000, cursor });

			expect(JSON.stringify(page).length).toBeLessThanOrEqual(25_000);
			expect(page.total).toBe(150);
			seen.push(...page.results.map(({ turn }) => turn));
			cursor = page.next_cursor;
		} while (cursor);

		expect([seen.length, new Set(seen).size]).toEqual([150, 150]);
	});
});

describe("scroll", () => {
	const numbered = (length, more = "") =>
		Array.from({ length }, (_, index) => user(`Turn ${index + 1}${more}`));

	it.each([
		[{}, 1, 10],
		[{ around: 8 }, 5, 11],
		[{ around: 2, before: 5, after: 0 }, 1, 2],
		[{ around: 20, before: 1 }, 19, 20],
	])("with %j gives turns %i to %i", async (input, first, last) => {
		const { save, sessions } = await sessionWiki();

		await save(numbered(20));

		const {
			turns,
			total,
			previous = 0,
			next = 21,
		} = await sessions({ action: "scroll", id: "s1", ...input }, READER);

		expect([turns[0].text, turns.at(-1).turn, total, previous, next]).toEqual([
			`Turn ${first}`,
			last,
			20,
			first - 1,
			last + 1,
		]);
	});

	it("fits long turns and wide slices into a result, around the turn that was asked for", async () => {
		const { save, sessions } = await sessionWiki();

		await save(numbered(60, ' "long"\n'.repeat(500)));

		const slice = await sessions({ action: "scroll", id: "s1", around: 30, before: 99, after: 99 });

		expect(JSON.stringify(slice).length).toBeLessThanOrEqual(10_000);
		expect(slice).toMatchObject({ truncated: true, next: slice.turns.at(-1).turn + 1 });
		expect(slice.turns.find(({ turn }) => turn === 30).text).toMatch(/^Turn 30[^]*characters cut/);
	});

	it.each([
		[{ id: "nope" }, { code: "not_found", candidates: ["site-1", "shop-1"] }],
		[{ id: "s" }, { code: "ambiguous" }],
		[
			{ id: "site-1", around: 3 },
			{ code: "not_found", error: expect.stringContaining("the last is 2") },
		],
		[{}, { code: "invalid_input" }],
	])("explains what is wrong with %j", async (input, failure) => {
		expect(await (await twoSessions()).refusal({ action: "scroll", ...input })).toMatchObject(
			failure,
		);
	});
});
