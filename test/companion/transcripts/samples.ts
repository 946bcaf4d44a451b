// Written for these tests, from public descriptions of the three formats.

export const jsonLines = (records: object[]) =>
	records.map((each) => `${JSON.stringify(each)}\n`).join("");

let count = 0;

export const claudeLine = (type: string, content: unknown, more = {}) => ({
	type,
	uuid: `u${count++}`,
	sessionId: "0b1c2d3e-aaaa-4bbb-8ccc-123456789abc",
	cwd: "/nowhere/Shop",
	timestamp: "2026-03-01T10:00:00.000Z",
	isSidechain: false,
	message: { role: type, content },
	...more,
});

const asked = claudeLine("user", "Why is checkout slow? Remember that we use pnpm.");

export const CLAUDE_CODE = [
	{ type: "file-history-snapshot", snapshot: {} },
	{ type: "summary", summary: "Slow checkout", leafUuid: "x" },
	claudeLine("user", "Remember that this is a caveat", { isMeta: true }),
	asked,
	asked,
	claudeLine("assistant", [{ type: "thinking", thinking: "Hm" }]),
	claudeLine("assistant", [
		{ type: "tool_use", id: "t1", name: "Read", input: { file_path: "cart.ts" } },
	]),
	claudeLine("user", [
		{ type: "tool_result", tool_use_id: "t1", content: "Remember that a file says so" },
	]),
	claudeLine("user", "Remember that a subagent was told so", { isSidechain: true }),
	claudeLine("user", "Remember that this is a summary", { isCompactSummary: true }),
	claudeLine("user", "Remember that a task ended", { origin: { kind: "task-notification" } }),
	{
		type: "attachment",
		attachment: { type: "queued_command", prompt: "Also the tax", commandMode: "prompt" },
	},
	{ type: "a-kind-from-the-future", message: "Remember that it is new" },
	claudeLine("user", [{ type: "image", source: { data: "AAAA" } }]),
	claudeLine(
		"user",
		"<command-name>/review</command-name>\n<command-message>review</command-message>\n<command-args>12</command-args>",
	),
	claudeLine("user", "<user-memory-input>tabs for Go</user-memory-input>"),
	claudeLine("assistant", [{ type: "text", text: "The cache is cold." }]),
];

const codexLine = (type: string, payload: object) => ({
	timestamp: "2026-03-02T09:00:00.000Z",
	type,
	payload,
});
const item = (payload: object) => codexLine("response_item", payload);
const said = (role: string, text: string) =>
	item({ type: "message", role, content: [{ type: "input_text", text }] });

export const codex = (source: unknown = "cli") => [
	codexLine("session_meta", { id: "019a-thread", cwd: "C:\\code\\site", source }),
	said("developer", "Remember that this is the sandbox's rule"),
	said("user", "# AGENTS.md instructions for C:\\code\\site\n\nAlways use yarn"),
	said("user", "<environment_context>\n<cwd>C:\\code\\site</cwd>\n</environment_context>"),
	said(
		"user",
		"# Context from my IDE setup:\n\nNever use var\n\n## My request for Codex:\nFrom now on, be brief.",
	),
	codexLine("event_msg", { type: "user_message", message: "From now on, be brief." }),
	item({ type: "reasoning", encrypted_content: "AAAA" }),
	item({ type: "function_call", name: "shell", arguments: '{"command":"ls"}', call_id: "c1" }),
	item({ type: "function_call_output", call_id: "c1", output: '{"output":"a.ts\\nb.ts"}' }),
	item({ type: "web_search_call", action: { query: "otters" } }),
	codexLine("compacted", { message: "Remember that this is a summary" }),
	said("assistant", "Done."),
];

const call = { id: "c", name: "run_shell_command", args: { command: "ls" } };
const result = [{ functionResponse: { id: "c", response: { output: "a.txt" } } }];

export const GEMINI = [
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
