import { describe, expect, it, onTestFinished } from "vitest";
import { PROMPTS } from "../../src/mcp/prompts/catalogue";
import { OPERATIONS } from "../../src/operations/catalogue";
import { isOffered } from "../../src/operations/operation";
import { scratchFolder } from "../node/scratch";
import { connectStdio, ERAS } from "../support/mcp-client";
import { openVault } from "../support/test-vault";
import { runningBridge, WRITER } from "./running-bridge";

const PROFILE = { "Sparks.md": "---\npage_folders: [notes]\n---\n" };

function promptsOf({ client }) {
	return {
		names: async () => (await client.listPrompts()).prompts.map(({ name }) => name),
		text: async (name: string, given = {}) =>
			(await client.getPrompt({ name, arguments: given })).messages[0].content.text,
	};
}

async function overHttp(limits = {}, { era = "2025", files = PROFILE } = {}) {
	const clients = () => [{ ...WRITER, ...limits }];
	const bridge = await runningBridge({ engine: openVault(files).engine, clients });

	return promptsOf(await bridge.connect(WRITER.token, { era }));
}

describe.each(ERAS)("prompts of %s", (era) => {
	async function overStdio() {
		const agent = await connectStdio(scratchFolder(PROFILE), [], { era });

		onTestFinished(() => agent.close());

		return promptsOf(agent);
	}

	it.each([
		["HTTP", () => overHttp({}, { era })],
		["stdio", overStdio],
	])("are served over %s, fitted to the profile", async (_transport, connect) => {
		const { names, text } = await connect();

		expect(await names()).toEqual(expect.arrayContaining(["ingest", "brief", "tidy", "ask"]));
		expect(await text("ask", { question: "Why $& tides?" })).toMatch(
			/Why \$& tides\?[^]*synthesis page[^]*`notes\/synthesis\/`/,
		);
	});
});

describe("a prompt", () => {
	it("is offered by access and tool set", async () => {
		const reader = await overHttp({ access: "read", toolSets: ["wiki"] });

		expect(await reader.names()).toEqual(["brief", "ask"]);
		await expect(reader.text("tidy")).rejects.toMatchObject({ code: -32_602 });
		expect(await (await overHttp({ toolSets: ["memory"] })).names()).not.toContain("ask");
	});

	it.each(["read", "write"])(
		"names only tools that a client with %s access has",
		async (access) => {
			const { text } = await overHttp({ access });
			const caller = { ...WRITER, access };
			const tools = OPERATIONS.filter((each) => isOffered(each, caller)).map(({ name }) => name);

			for (const { name } of PROMPTS.filter((each) => isOffered(each, caller))) {
				expect(tools).toEqual(expect.arrayContaining((await text(name)).match(/sparks_\w+/g)));
			}
		},
	);

	it("takes its argument, ignores a blank one, and refuses a bad one", async () => {
		const { text } = await overHttp();

		expect(await text("brief", { days: " 30 " })).toContain("`days`: 30");
		expect(await text("brief", { days: "" })).toBe(await text("brief"));
		await expect(text("brief", { days: "many" })).rejects.toThrow("such as 14");
		await expect(text("brief", { dais: "3" })).rejects.toThrow("It takes: days");
	});

	it("sends the agent to describe when the profile is broken", async () => {
		const { text } = await overHttp({}, { files: { "Sparks.md": "---\ngit: maybe\n---\n" } });

		expect(await text("ingest")).toMatch(/says how this wiki is kept\.$/);
	});
});
