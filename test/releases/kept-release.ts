// What a release left on one device, kept in test/fixtures/releases by `npm run keep-release`.
import { fileURLToPath } from "node:url";
import type { Connection } from "../support/mcp-client";

export const RELEASES = fileURLToPath(new URL("../fixtures/releases", import.meta.url));

/** Answers give local times. */
export const TIME_ZONE = "UTC";

export const CLIENT = "agent";
/** Its move was cut off by a crash, and only the journal can finish it. */
export const MOVED_PAGE = "wiki/Secale.md";
export const OPEN_ENTRY = "Spelt needs less water.";
export const DRAFT = "Half a thought";
export const PROPOSAL = "Weigh the water";

/** Between them, these read every kind of thing that is stored. */
const QUESTIONS: [tool: string, input: object][] = [
	["sparks_query", {}],
	["sparks_query", { scope: "sources" }],
	["sparks_read", { path: MOVED_PAGE }],
	["sparks_history", {}],
	["sparks_find", { query: "sticky dough" }],
	["sparks_memory", { action: "list" }],
	["sparks_memory", { action: "get_doc", doc: "USER" }],
	["sparks_graph", { action: "neighbors", id: "rye" }],
	["sparks_sessions", { action: "scroll", id: "baking-day" }],
	["sparks_signals", { action: "read", all: true }],
];

export async function answersOf(agent: Connection) {
	const answers = {};

	for (const [tool, input] of QUESTIONS) {
		answers[`${tool} ${JSON.stringify(input)}`] = await agent.call(tool, input);
	}

	return answers;
}

/** The names that programs and hotkeys rely on. */
export async function namesOf(agent: Connection, commands: { id: string }[]) {
	const { tools } = await agent.client.listTools();

	return [
		...commands.map(({ id }) => id),
		...tools.flatMap(({ name, inputSchema }) => [
			name,
			...Object.keys(inputSchema.properties ?? {}).map((argument) => `${name}.${argument}`),
		]),
	];
}
