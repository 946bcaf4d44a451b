import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { digestOf } from "../../src/memory/notes/digest";
import { MADE_UP_SECRETS } from "../memory/made-up-secrets";
import { appWithAgent } from "../obsidian/driving";
import { runSparks } from "../support/cli";
import { SHOP } from "../memory/learnings/samples";
import { cloneOfShop, filesIn } from "./memory-files";

const SECRETS = Object.values(MADE_UP_SECRETS);

/** The id of the fact whose first key is "plain". */
const PLAIN = digestOf("plain");

const GOTCHA = { category: "gotchas", title: "Plain", content: "Plain." };

/** A short field takes too few at a time to be sent them all. */
const SHORT = SECRETS.filter(({ text }) => text.length <= 61);

/** The secrets, in as few texts as a field of that length can take. */
function packed(room: number): string[] {
	return (room > 250 ? SECRETS : SHORT).reduce((texts: string[], { text }) => {
		const joined = `${texts.at(-1)}\n${text}`;

		return texts.length > 0 && joined.length <= room ? texts.with(-1, joined) : [...texts, text];
	}, []);
}

const lesson = (t) => ({ title: t, description: t, triggers: [t], content: t });
const dialogue = (t) => [
	{ role: "user", content: `Remember that ${t}` },
	{ role: "assistant", content: t },
	{ role: "system", content: t },
	{ role: "tool", name: t, input: { command: t, [t]: [t] }, output: t },
];

/**
 * Each write, with the room in its shortest field. `t` is a text of secrets, and `n` keeps names
 * apart. A field that may refuse the whole write has a row of its own, so that it hides no other.
 */
const SAVED: [string, number, (t: string, n: number) => object][] = [
	[
		"learn",
		200,
		(t, n) => ({ ...GOTCHA, ...lesson(t), name: `${n} ${t}`, project: SHOP, approved: true }),
	],
	["learn", 200, (t) => ({ ...GOTCHA, project: t, approved: true })],
	["learn", 200, (t) => ({ ...lesson(t), name: "gotchas-plain", mode: "update", approved: true })],
	["learn", 200, (t) => ({ ...lesson(t), name: "gotchas-plain", mode: "append", approved: true })],
	["learn", 900, (t) => ({ ...GOTCHA, triggers: t, approved: true })],
	["learn", 200, (t) => ({ ...GOTCHA, ...lesson(t), project: t })],
	["memory", 250, (t, n) => ({ action: "add", key: `${n} ${t}`, value: t })],
	["memory", 250, (t, n) => ({ action: "replace", id: PLAIN, key: `r${n} ${t}`, value: t })],
	["memory", 1300, (t) => ({ action: "set_doc", doc: "USER", value: t })],
	["memory", 2200, (t) => ({ action: "set_doc", doc: "MEMORY", value: t })],
	["memory", 200, (t) => ({ action: "set_doc", doc: `identity/${t}`, value: t })],
	["memory", 9000, (t) => ({ action: "set_doc", doc: "shared/plan", value: t })],
	["signals", 160, (t) => ({ action: "send", to: t, content: t })],
	[
		"graph",
		500,
		(t, n) => ({ action: "upsert_node", id: `n${n}`, label: t, properties: { [t]: [t] } }),
	],
	["graph", 900, (t) => ({ action: "upsert_edge", from: "a", to: "a", properties: { note: t } })],
	[
		"graph",
		900,
		(t, n) => ({
			action: "upsert_edge",
			from: "n0",
			relation: `r${n}`,
			to: "a",
			properties: { [t]: 1 },
		}),
	],
	["sessions", 200, (t) => ({ action: "save", title: t, project: t, messages: dialogue(t) })],
	[
		"sessions",
		200,
		(t, n) => ({ action: "save", id: `s${n}`, imported_from: t, messages: dialogue(t) }),
	],
];

const SAVED_OR_REFUSED: typeof SAVED = [
	["learn", 200, (t) => ({ ...GOTCHA, category: t, approved: true })],
	["memory", 200, (t) => ({ action: "set_doc", doc: `shared/${t}`, value: "Plain." })],
	["graph", 160, (t) => ({ action: "upsert_node", id: t })],
	["graph", 80, (t) => ({ action: "upsert_node", id: "a", kind: t })],
	["graph", 160, (t) => ({ action: "upsert_edge", id: t, from: "a", to: "a" })],
	["graph", 120, (t) => ({ action: "upsert_edge", from: "a", relation: t, to: "a" })],
	["sessions", 120, (t) => ({ action: "save", id: t, messages: dialogue("Plain.") })],
];

/** A name keeps a secret's letters, but not its case or its punctuation. */
const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, "");

it("no file holds a secret that was sent through any field of any memory write", async () => {
	const { agent, plugin, folder } = await appWithAgent();
	const cwd = cloneOfShop();
	const sparks = async (...args) =>
		expect(await runSparks([...args, "--vault", folder], { cwd })).toMatchObject({ code: 0 });
	const everything = packed(Infinity).join("");

	await agent.call("sparks_learn", { ...GOTCHA, approved: true });
	for (const id of ["a", "n0"]) await agent.call("sparks_graph", { action: "upsert_node", id });

	await agent.call("sparks_memory", { action: "add", key: "plain", value: "Plain." });

	for (const [tool, room, write] of SAVED) {
		for (const [n, text] of packed(room).entries())
			await agent.call(`sparks_${tool}`, write(text, n));
	}

	for (const [tool, room, write] of SAVED_OR_REFUSED) {
		for (const [n, text] of packed(room).entries())
			await agent.client.callTool({ name: `sparks_${tool}`, arguments: write(text, n) });
	}

	await agent.call("sparks_sessions", { action: "distill", approved: true });
	await agent.call("sparks_memory", { action: "consolidate" });
	await plugin.obsidian.disablePlugin();

	// The companion's own writes come from files of the person's, which keep what they hold.
	const transcript = join(cloneOfShop(), "run.jsonl");
	const message = { role: "user", content: everything };
	const team = cloneOfShop({
		".claude/skills/gotchas-keys/SKILL.md": `---\nname: gotchas-keys\ndescription: ${JSON.stringify(everything)}\nauthor: ${JSON.stringify(everything)}\n---\n# Keys\n\n**Trigger**: keys\n**Confidence**: high\n\n${everything}\n`,
	});

	writeFileSync(transcript, JSON.stringify({ type: "user", sessionId: "run", message }));
	await sparks("sessions", "import", transcript);
	expect((await runSparks(["skills", "import", "--vault", folder], { cwd: team })).code).toBe(0);
	await sparks("skills", "export");

	const files = { ...filesIn(folder), ...filesIn(cwd), ...filesIn(process.env.SPARKS_HOME) };

	const leaks = Object.entries(files).flatMap(([path, text]) => {
		const letters = lettersOf(path + text);

		return Object.entries(MADE_UP_SECRETS)
			.filter(([, { secret }]) => letters.includes(lettersOf(secret).slice(-16)))
			.map(([kind]) => `${kind} in ${path}`);
	});

	expect(SHORT.length).toBeGreaterThanOrEqual(15);
	expect(leaks).toEqual([]);
	expect(files[".claude/skills/gotchas-keys/SKILL.md"]).toContain("It is [REDACTED] for now.");
	expect(Object.keys(files).join("\n")).toMatch(/^\.sparks\/\w+\/proposals\//m);
}, 120_000);
