import { join } from "node:path";
import { expect, it } from "vitest";
import { readTranscript } from "../../../src/companion/transcripts/read-transcript";
import { scratchFolder } from "../../node/scratch";
import { GEMINI, jsonLines } from "./samples";

it("reads Gemini CLI's transcript, with each message and call once", async () => {
	const folder = scratchFolder({ "s.jsonl": jsonLines(GEMINI) });
	const { messages, ...details } = await readTranscript(join(folder, "s.jsonl"));

	expect(details).toMatchObject({ id: "s1", agent: "Gemini CLI", title: "A look around" });
	expect(messages.map(({ role, content }) => [role, content])).toEqual([
		["user", "What is here?"],
		["assistant", "Looking."],
		["tool_call", expect.stringContaining("ls")],
		["tool_result", "a.txt"],
	]);
});

it("keeps every message and call that has no id", async () => {
	const records = [
		{ sessionId: "s1", projectHash: "f00" },
		{ type: "user", content: "One" },
		{ type: "gemini", content: "Two", toolCalls: [{ name: "ls", args: "a", result: "b" }] },
		{ type: "gemini", toolCalls: [{ name: "ls", args: "c", result: "d" }] },
	];

	const folder = scratchFolder({ "s.jsonl": jsonLines(records) });
	const { messages } = await readTranscript(join(folder, "s.jsonl"));

	expect(messages.map(({ content }) => content)).toEqual(["One", "Two", "a", "b", "c", "d"]);
});
