import { describe, expect, it } from "vitest";
import { MOST_HELD } from "../../src/memory/proposals/held-learnings";
import { approve, dismiss, proposals, review } from "../../src/operations/proposals";
import { AGENT, newWiki, PERSON } from "../support/test-vault";
import { CONTENT, GOTCHA, NAME } from "./learnings/samples";

const PATH = `memory/learnings/${NAME}.md`;
const UPDATE = { name: NAME, mode: "update", content: "## Symptom\n\nAll is white." };

const waiting = async ({ engine }) => (await engine.run(proposals, {}, PERSON)).proposals;

const say = ({ call }, id, content) =>
	call("sessions", { action: "save", id, messages: [{ role: "user", content }] });

describe("a proposed learning", () => {
	it("outlives a restart, is found by nothing, and is saved as it was shown", async () => {
		const first = await newWiki();
		const { proposal: id, text } = await first.call("learn", GOTCHA, { ...AGENT, access: "read" });
		const vault = await first.restart();

		expect(await waiting(vault)).toMatchObject([{ id, mode: "create", client: "agent" }]);
		expect((await vault.call("recall", { query: "vite" })).total).toBe(0);
		expect((await vault.call("history")).changes).toMatchObject([{ action: "init" }]);

		const { preview } = await vault.engine.run(review, { id }, PERSON);

		await vault.engine.run(approve, { id, revision: preview.revision }, PERSON);
		expect(vault.disk.text(PATH)).toBe(text);
		expect(await waiting(vault)).toEqual([]);
	});

	it("gives way to its client's next wording, and goes when that client saves it", async () => {
		const vault = await newWiki();
		const titles = async () =>
			(await waiting(vault)).map((each) => `${each.client}: ${each.title}`).sort();

		await vault.call("learn", GOTCHA, { ...AGENT, name: "codex" });
		await vault.call("learn", { ...GOTCHA, content: "Short." });
		await vault.call("learn", GOTCHA);
		await vault.call("learn", { ...GOTCHA, title: "Another", content: "Other." });
		expect(await titles()).toEqual([
			"agent: Another",
			"agent: Stale Vite cache",
			"codex: Stale Vite cache",
		]);

		await vault.call("learn", { ...GOTCHA, title: "Renamed", approved: true });
		expect(await titles()).toEqual(["agent: Another", "codex: Stale Vite cache"]);
	});

	it("shows what it replaces now, and is refused if that changes after the review", async () => {
		const vault = await newWiki();

		await vault.call("learn", { ...GOTCHA, approved: true });

		const { proposal: id } = await vault.call("learn", UPDATE);
		const { preview } = await vault.engine.run(review, { id }, PERSON);

		expect(preview).toMatchObject({
			before: { content: CONTENT },
			after: { content: UPDATE.content },
		});

		await vault.call("learn", { ...UPDATE, content: "Newer.", approved: true }, PERSON);
		await expect(
			vault.engine.run(approve, { id, revision: preview.revision }, PERSON),
		).rejects.toMatchObject({ code: "conflict" });
		expect(vault.disk.text(PATH)).toContain("Newer.");

		vault.disk.remove(PATH);
		expect(await vault.engine.run(review, { id }, PERSON)).toMatchObject({
			problem: `${PATH} has been renamed or deleted.`,
			content: UPDATE.content,
		});

		await vault.engine.run(dismiss, { id }, PERSON);
		expect(await waiting(vault)).toEqual([]);
	});

	it("is answered but not held once its client has too many, and none is pushed out", async () => {
		const vault = await newWiki();
		const propose = (n, caller) =>
			vault.call("learn", { ...GOTCHA, title: `T${n}`, content: `${n}` }, caller);

		for (let n = 0; n < MOST_HELD; n++) await propose(n);

		expect(await propose("last")).not.toHaveProperty("proposal");
		expect(await propose("last", PERSON)).toHaveProperty("proposal");
		expect(await waiting(vault)).toHaveLength(MOST_HELD + 1);
	});
});

describe("a proposed fact", () => {
	it("waits however many sessions follow, and never comes back once it is settled", async () => {
		const vault = await newWiki();

		await say(vault, "a", "Remember that we use pnpm. From now on, answer in French.");
		await say(vault, "b", "Remember that we use pnpm.");
		for (let n = 0; n < 21; n++) await say(vault, `0 later ${n}`, `Hello ${n}`);

		const [pnpm, french, ...rest] = (await waiting(vault)).sort((a, b) =>
			b.value.localeCompare(a.value),
		);

		expect([pnpm.value, rest]).toEqual(["we use pnpm", []]);

		await vault.engine.run(dismiss, { id: pnpm.id }, PERSON);
		await vault.engine.run(approve, { id: french.id }, PERSON);
		expect((await vault.call("memory", { action: "list" })).facts).toMatchObject([
			{ value: french.value },
		]);

		await vault.call("memory", { action: "forget", key: french.id });
		expect(await waiting(await vault.restart())).toEqual([]);
	});
});

it("the overview is bounded, however much was typed by hand", async () => {
	const facts = Array.from({ length: 200 }, (_, n) => `- key ${n}: ${"long ".repeat(200)}`);
	const { call } = await newWiki({
		"memory/MEMORY.md": '"'.repeat(50_000),
		"memory/facts/Mine.md": facts.join("\n"),
	});
	const overview = await call("memory", { action: "overview" });

	expect(JSON.stringify(overview).length).toBeLessThanOrEqual(10_000);
	expect(overview).toMatchObject({
		documents: [
			{ used: 50_000, truncated: true },
			{ used: 0, content: "" },
		],
		counts: { facts: 200 },
	});
	expect(overview.recent_facts[0].key).toBe("key 199");
});
