import { describe, expect, it } from "vitest";
import { AGENT, newWiki } from "../support/test-vault";

async function withAgents(files = {}) {
	const vault = await newWiki(files);

	const agent = (name, access = "write") => {
		const caller = { ...AGENT, name, access };
		const call = (action, input = {}) => vault.call("signals", { action, ...input }, caller);

		return {
			call,
			fail: (action, input = {}) => vault.fail("signals", { action, ...input }, caller),
			waiting: async () => (await call("read")).signals.map(({ content }) => content),
		};
	};

	return {
		...vault,
		agent,
		claude: agent("Claude Code"),
		codex: agent("codex"),
		gemini: agent("gemini"),
	};
}

describe("a signal", () => {
	it("waits for its recipient alone, until it is acknowledged", async () => {
		const { claude, codex, gemini } = await withAgents();
		const content = "---\nto: gemini\n---\n# Done";
		const { id } = await codex.call("send", { to: "claude-code", content });

		expect([await claude.waiting(), await claude.waiting(), await gemini.waiting()]).toEqual([
			[content],
			[content],
			[],
		]);
		expect((await gemini.fail("ack", { id })).code).toBe("not_found");

		await claude.call("ack", { id });
		await claude.call("ack", { id });
		expect(await claude.waiting()).toEqual([]);
		expect((await codex.call("read", { all: true })).signals).toMatchObject([
			{ id, from: "codex", acknowledged_by: ["Claude Code"] },
		]);
	});

	it("to all is acknowledged by each, and is not shown to its sender", async () => {
		const { claude, codex, gemini } = await withAgents();
		const { id } = await codex.call("send", { content: "Freeze" });

		await claude.call("ack", { id });

		expect([await claude.waiting(), await codex.waiting(), await gemini.waiting()]).toEqual([
			[],
			[],
			["Freeze"],
		]);
	});

	it("keeps its order among others of the same moment, through a cursor", async () => {
		const { claude, codex } = await withAgents();

		for (const content of "abcd") await codex.call("send", { content });
		const first = await claude.call("read", { limit: 2 });

		await claude.call("ack", { id: first.signals[0].id });
		const second = await claude.call("read", { cursor: first.next_cursor });

		expect([...first.signals, ...second.signals].map(({ content }) => content)).toEqual([
			..."abcd",
		]);
	});

	it("can be typed by hand, at any length, and keeps its words", async () => {
		const text = "Stop work. ".repeat(2_000);
		const { claude, disk } = await withAgents({ "memory/signals/Note.md": text });
		const result = await claude.call("read");

		expect(result.signals).toMatchObject([{ id: "Note", to: "all", truncated: true }]);
		expect(JSON.stringify(result).length).toBeLessThanOrEqual(10_000);

		await claude.call("ack", { id: "Note" });
		expect(await claude.waiting()).toEqual([]);
		expect(disk.text("memory/signals/Note.md")).toContain(text);
	});

	it("is refused with the reason", async () => {
		const { claude, agent } = await withAgents();

		expect((await claude.fail("send", { to: "codex" })).error).toContain("needs content");
		expect((await claude.fail("ack")).error).toContain("needs id");
		expect((await claude.fail("send", { content: "x".repeat(4_001) })).code).toBe("too_large");
		expect((await agent("reader", "read").fail("send", { content: "x" })).code).toBe("forbidden");
	});
});
