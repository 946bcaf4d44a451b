import { describe, expect, it } from "vitest";
import { readFrontmatter } from "../../../src/markdown/frontmatter";
import { asName, nameFromTitle, shortHash } from "../../../src/memory/learnings/names";
import { AGENT, newWiki, openVault } from "../../support/test-vault";
import { CONTENT, GOTCHA, NAME, PATH, SHOP, TOKEN } from "./samples";

const NEW = { ...GOTCHA, project: SHOP };
const UPDATE = { project: SHOP, name: NAME, mode: "update", approved: true };

async function withGotcha() {
	const vault = await newWiki();

	await vault.call("learn", { ...NEW, approved: true });

	return {
		...vault,
		note: () => vault.disk.text(PATH),
		properties: () => readFrontmatter(vault.disk.text(PATH)).properties,
		edit: (from, to) => vault.disk.write(PATH, vault.disk.text(PATH).replace(from, to)),
	};
}

describe("a proposal", () => {
	it("writes nothing, and is the very text that approval saves", async () => {
		const { call, disk, issues } = await newWiki();
		const proposal = await call("learn", NEW);

		expect(proposal).toMatchObject({
			status: "proposed",
			path: PATH,
			missing_sections: [],
			candidates: [],
		});
		expect(disk.text(PATH)).toBeUndefined();
		expect(await call("learn", { ...NEW, approved: true })).toMatchObject({
			status: "saved",
			version: 1,
		});
		expect(disk.text(PATH)).toBe(proposal.text);
		expect(await issues()).toEqual([]);
	});

	it("names the missing sections, which do not stop the saving", async () => {
		const { call } = await newWiki();
		const thin = {
			...NEW,
			content: "**Symptoms**: blank.\n\n### The fix\nRestart.\n```\n## Root cause\n```",
		};

		expect((await call("learn", thin)).missing_sections).toEqual(["Root cause"]);
		expect((await call("learn", { ...thin, approved: true })).status).toBe("saved");
	});

	it("offers related learnings of this project alone", async () => {
		const { call } = await withGotcha();
		const related = { ...NEW, title: "Hot reload hangs", triggers: ["hmr", "vite cache"] };

		expect((await call("learn", related)).candidates).toMatchObject([{ name: NAME }]);
		expect((await call("learn", { ...related, project: "blog" })).candidates).toEqual([]);
		expect((await call("learn", { ...related, triggers: ["hmr"] })).candidates).toEqual([]);
	});

	it("is open to a reader, who cannot approve it", async () => {
		const { call, fail } = await newWiki();
		const reader = { ...AGENT, access: "read" };

		expect((await call("learn", NEW, reader)).status).toBe("proposed");
		expect((await fail("learn", { ...NEW, approved: true }, reader)).code).toBe("forbidden");
	});

	it("says when its text is too long to show", async () => {
		const { call } = await newWiki();
		const proposal = await call("learn", { ...NEW, content: "Many words. ".repeat(4_000) });

		expect(proposal.truncated).toBe(true);
		expect(JSON.stringify(proposal).length).toBeLessThanOrEqual(25_000);
	});
});

describe("saving", () => {
	it("happens once for calls in flight together, and for a retry after a hand edit", async () => {
		const { call, disk } = await newWiki();
		const save = () => call("learn", { ...NEW, approved: true });

		expect((await Promise.all([save(), save()])).map(({ status }) => status)).toEqual([
			"saved",
			"unchanged",
		]);
		disk.write(PATH, disk.text(PATH).replace("blank after", "white after"));
		expect(await save()).toMatchObject({ status: "unchanged", path: PATH });
	});

	it("never takes the place of another learning", async () => {
		const { call, fail, note } = await withGotcha();
		const before = note();
		const other = { ...NEW, content: "Something else.", approved: true };

		expect((await call("learn", other)).name).toBe(`${NAME}-2`);
		expect(await call("learn", other)).toMatchObject({ status: "unchanged", name: `${NAME}-2` });
		expect((await fail("learn", { ...other, name: NAME })).code).toBe("conflict");
		expect(
			(await call("learn", { ...NEW, project: "example.com/acme-shop", approved: true })).status,
		).toBe("saved");
		expect(note()).toBe(before);
	});

	it("keeps markup in its place", async () => {
		const { call } = await newWiki();
		const title = "a]] | b\n---\nproject: all";
		const { name } = await call("learn", {
			...NEW,
			title,
			triggers: "a || b, x: y",
			content: "---\nk: v\n---\n```js\nopen",
			approved: true,
		});

		expect(await call("find", { query: name, project: SHOP })).toMatchObject({
			title: "a]] | b --- project: all",
			project: SHOP,
			triggers: ["a || b", "x: y"],
			content: "---\nk: v\n---\n```js\nopen\n```",
		});
	});

	it("passes the gate, for a proposal and a name too", async () => {
		const { call, fail } = await newWiki();
		const leaky = {
			...NEW,
			title: `Key ${TOKEN}`,
			content: TOKEN,
			project: `https://a:${TOKEN}@${SHOP}.git`,
		};

		for (const approved of [false, true]) {
			const result = await call("learn", { ...leaky, approved });

			expect(result).toMatchObject({ redacted: 3, project: SHOP });
			expect(JSON.stringify(result).toLowerCase()).not.toContain(TOKEN.slice(4).toLowerCase());
			expect((await fail("learn", { ...NEW, content: "a\u200bb", approved })).code).toBe(
				"forbidden",
			);
		}
	});

	it.each([
		[{ content: " " }, "Give content"],
		[{ category: "gotchaz" }, "Did you mean gotchas?"],
		[{ mode: "update" }, "Give the name"],
		[{ mode: "update", name: "gotchas-stale-vite-cach" }, `Did you mean ${NAME}?`],
		[{ mode: "update", name: NAME, project: "blog" }, "no learning named"],
	])("explains %j", async (change, advice) => {
		expect((await (await withGotcha()).fail("learn", { ...NEW, ...change })).error).toContain(
			advice,
		);
	});
});

describe("an update", () => {
	const content = CONTENT.replace("Optimised dependencies are kept.", "The hash ignores patches.");

	it("keeps the date of creation, raises the version once, and says what goes", async () => {
		const { call, edit, properties, note } = await withGotcha();

		edit(/created: .*/, "created: 2020-01-01 # mine");

		expect(await call("learn", { ...UPDATE, content })).toMatchObject({
			version: 2,
			removed: ["Optimised dependencies are kept."],
			kept: [],
		});
		expect((await call("learn", { ...UPDATE, content })).status).toBe("unchanged");
		expect(properties()).toMatchObject({ version: 2, triggers: GOTCHA.triggers });
		expect(note()).toContain("created: 2020-01-01 # mine");
		expect(note().endsWith(`---\n\n${content}\n`)).toBe(true);
	});

	it("keeps what the person wrote, where they wrote it, time after time", async () => {
		const { call, edit, properties, note } = await withGotcha();

		edit("are kept.", "are kept.\n\nAsk [[Ops]] first.");
		edit("- Delete the folder.", "- Delete the folder.\n- Have tea.");
		edit("  - blank page", "  - blank page\n  - white screen");
		edit("title: Stale", "title: That stale");

		await call("learn", { ...UPDATE, content, title: "New", triggers: ["deps"] });
		await call("learn", { ...UPDATE, content: `${content}\n\n## Prevention\n\nPin it.` });

		expect(properties()).toMatchObject({
			title: "That stale Vite cache",
			triggers: ["deps", "white screen"],
		});
		expect(note()).toContain("The hash ignores patches.\n\nAsk [[Ops]] first.\n\n## Solution");
		expect(note()).toContain("- Delete the folder.\n- Have tea.\n\n## Prevention");
	});

	it("keeps a byte order mark and CRLF", async () => {
		const { call, disk, note } = await withGotcha();

		disk.write(PATH, `\ufeff${note().replaceAll("\n", "\r\n")}`);

		expect((await call("learn", { ...UPDATE, content })).kept).toEqual([]);
		expect(note()).toMatch(/^\ufeff---\r\n/);
		expect(note()).not.toMatch(/[^\r]\n/);
	});

	it.each([
		["sparks_format: 1", "sparks_format: 2", "unsupported_version"],
		["title: Stale", "title: a: Stale", "conflict"],
	])("leaves alone a note that it cannot understand: %s, then %s", async (from, to, code) => {
		const { edit, fail } = await withGotcha();

		edit(from, to);
		expect((await fail("learn", { ...UPDATE, content })).code).toBe(code);
	});

	it("reaches a learning for all projects from inside one, and leaves it so", async () => {
		const { call } = await newWiki();

		await call("learn", { ...GOTCHA, approved: true });
		expect(await call("learn", { ...UPDATE, confidence: "high" })).toMatchObject({
			project: "all",
			version: 2,
		});
	});
});

describe("an append", () => {
	it("adds a part with its own stamp, once, and its triggers find the learning", async () => {
		const { call, note } = await withGotcha();
		const part = {
			...UPDATE,
			mode: "append",
			title: "In Docker",
			triggers: ["volume"],
			content: "Mount it.",
		};

		await call("learn", part);

		expect(await call("learn", part)).toMatchObject({ status: "unchanged", version: 2 });
		expect(note()).toMatch(
			/folder\.\n\n---\n\n## In Docker\n\n\*\*Trigger\*\*: volume\n(\*\*.*\n){4}\nMount it\.\n$/,
		);
		expect((await call("find", { query: "volumes", project: SHOP })).name).toBe(NAME);
	});
});

describe("a vault's own categories", () => {
	const vaultWith = (list) => openVault({ "Sparks.md": `---\ncategories: ${list}\n---\n` });

	it("add to the ten, with their own sections", async () => {
		const { call } = vaultWith('["Security -> Threat; Solution"]');

		expect(await call("learn", { ...NEW, category: "security" })).toMatchObject({
			name: "security-stale-vite-cache",
			missing_sections: ["Threat"],
		});
		expect((await call("learn", { ...NEW, category: "Gotcha" })).name).toBe(NAME);
	});

	it("are the whole list when they name any of the ten", async () => {
		expect((await vaultWith("[ux, recipes]").fail("learn", NEW)).candidates).toEqual([
			"ux",
			"recipes",
		]);
	});
});

describe("a name", () => {
	it.each([
		["Café décor", "ux-cafe-decor"],
		["Why the build does not run on a Mac", "ux-build-not-run-mac"],
		["UX rules", "ux-rules"],
	])("for %s is %s", (title, name) => expect(nameFromTitle("ux", title)).toBe(name));

	it("suits a skill whatever the title, and tells titles apart", () => {
		const names = ["数据库检索", "缓存失效", "???", "x".repeat(200), "x".repeat(201)].map((title) =>
			nameFromTitle("ux", title),
		);

		expect(new Set(names).size).toBe(5);
		expect(names.map(asName)).toEqual(names);
		for (const name of names) expect(name).toMatch(/^(?=.{1,64}$)ux(-[a-z\d]+)+$/);
	});

	it("rests on a hash that stays as it is", () => {
		expect(shortHash("foobar")).toBe((0xbf9cf968).toString(36).slice(-5));
	});
});
