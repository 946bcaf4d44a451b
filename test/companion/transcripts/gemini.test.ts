import { join } from "node:path";
import { expect, it } from "vitest";
import { readTranscript } from "../../../src/companion/transcripts/read-transcript";
import { scratchFolder } from "../../node/scratch";

it("reads Gemini CLI's transcript, with each message and call once", async () => {
	const call = { id: "c", name: "run_shell_command", args: { command: "ls" } };
	const result = [{ functionResponse: { id: "c", response: { output: "a.txt" } } }];

	const records = [
		{ sessionId: "s1", projectHash: "f00" },
		{
			id: "1",
			type: "user",
			content: [{ text: "What is here?" }, { text: "<hook_context>x</hook_context>" }],
		},
		{ id: "2", type: "info", content: "An update is available." },
		{ id: "3", type: "gemini", content: "Looking.", thoughts: [{ subject: "Hm" }] },
		{ id: "3", type: "gemini", content: "Looking.", toolCalls: [{ ...call, result }] },
		{ id: "3", type: "gemini", content: "Looking.", toolCalls: [{ ...call, result }], tokens: {} },
		{ id: "4", type: "user", content: result },
		{ $set: { summary: "A look around" } },
	];

	const folder = scratchFolder({
		"s.jsonl": records.map((each) => JSON.stringify(each)).join("\n"),
	});
	const { messages, ...details } = await readTranscript(join(folder, "s.jsonl"));

	expect(details).toMatchObject({ id: "s1", agent: "Gemini CLI", title: "A look around" });
	expect(messages.map(({ role, content }) => [role, content])).toEqual([
		["user", "What is here?"],
		["assistant", "Looking."],
		["tool_call", expect.stringContaining("ls")],
		["tool_result", "a.txt"],
	]);
});
