// Each limit, at its edge and one step past it. The suite runs the quick trials, and
// `npm run test:limits` runs them all and measures them.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { Prose } from "../../scripts/bench/prose";

const KB = 1024;
const MB = 1024 * KB;
const PATIENCE_MS = 600_000;

const PAGE = "wiki/concepts/Trial.md";
const LAST_WORDS = "\n\nIt ends with a zyzzyva and [[Nowhere]].\n";

/** A running host, over a vault that `init` has been run in. */
export class Subject {
	constructor(
		private readonly folder: string,
		private readonly client: Client,
	) {}

	/** The result or the failure, and how many characters it took. */
	async ask(tool: string, input: object = {}) {
		const request = { name: `sparks_${tool}`, arguments: { ...input } };
		const { content } = await this.client.callTool(request, { timeout: PATIENCE_MS });
		const [{ text }] = content as [{ text: string }];

		return { ...JSON.parse(text), characters: text.length };
	}

	/** Asks again while the answer is that a large file is still being indexed. */
	async call(tool: string, input: object = {}) {
		const answer = await this.ask(tool, input);
		if (answer.code === "busy") return this.call(tool, input);

		assert.equal(answer.error, undefined);

		return answer;
	}

	async refuses(tool: string, input: object, limit: RegExp) {
		const { code, error } = await this.ask(tool, input);

		assert.equal(code, "too_large", error);
		assert.match(error, limit);
	}

	async complaintsAbout(path: string): Promise<string> {
		const { issues } = await this.call("lint", { path, check: "invalid-frontmatter" });

		return issues.map(({ message }) => message).join("\n");
	}

	write(path: string, text: string) {
		mkdirSync(dirname(join(this.folder, path)), { recursive: true });
		writeFileSync(join(this.folder, path), text);
	}

	read(path: string): Buffer {
		return readFileSync(join(this.folder, path));
	}
}

export interface Trial {
	readonly name: string;
	readonly isQuick: boolean;
	/** Going past the limit takes all the work of reaching it. */
	readonly isCumulative?: boolean;
	within(subject: Subject): Promise<void>;
	past(subject: Subject): Promise<void>;
}

/** Exactly so many bytes of made-up prose. */
function prose(bytes: number, separator: string, ending = ""): string {
	const words = new Prose(1);
	let text = "";

	while (text.length < bytes) text += words.paragraph() + separator;

	return text.slice(0, bytes - ending.length) + ending;
}

function note(name: string, separator: string): Trial {
	return {
		name,
		isQuick: false,

		async within(subject) {
			subject.write(PAGE, prose(20 * MB, separator, LAST_WORDS));

			assert.equal((await subject.call("lint", { check: "broken-links" })).total, 1);
			assert.equal((await subject.call("search", { query: "zyzzyva" })).results[0].path, PAGE);
			assert.ok((await subject.call("read", { path: PAGE })).next_cursor);

			await subject.call("edit", { path: PAGE, old_text: "zyzzyva", new_text: "zymurgy" });
			await subject.refuses("edit", { path: PAGE, append: "More." }, /20 MB/);
		},

		async past(subject) {
			subject.write(PAGE, prose(20 * MB + 1, separator, LAST_WORDS));

			assert.match(await subject.complaintsAbout(PAGE), /20 MB/);
			await subject.refuses("read", { path: PAGE }, /20 MB/);
		},
	};
}

function inbox(name: string, textOf: (bytes: number) => string): Trial {
	return {
		name,
		isQuick: false,

		async within(subject) {
			const text = textOf(64 * MB);

			subject.write("inbox.md", text);

			const { entries } = await subject.call("prepare_ingest");
			const { entry_count } = await subject.call("finalize_ingest");
			const archive = subject.read(entries[0].source.split("#")[0]);

			assert.equal(entry_count, entries.length);
			assert.ok(archive.includes(entries[0].content.slice(0, 100)));
			assert.ok(archive.length + subject.read("inbox.md").length >= text.length);
		},

		async past(subject) {
			const text = textOf(64 * MB + 1);

			subject.write("inbox.md", text);

			await subject.refuses("prepare_ingest", {}, /64 MB/);
			assert.equal(subject.read("inbox.md").length, text.length);
		},
	};
}

function attachment(bytes: number) {
	return {
		path: "raw/media/clip.mp4",
		base64: Buffer.alloc(bytes, "\0\x01\xff").toString("base64"),
	};
}

/** A page whose properties are sound at the limit, and complained of one step past it. */
function properties(
	name: string,
	limit: number,
	yamlOf: (size: number) => string,
	complaint: RegExp,
): Trial {
	const complaints = (subject: Subject, size: number) => {
		subject.write(PAGE, `---\n${yamlOf(size)}\n---\nText.\n`);

		return subject.complaintsAbout(PAGE);
	};

	return {
		name,
		isQuick: true,
		within: async (subject) => assert.equal(await complaints(subject, limit), ""),
		past: async (subject) => assert.match(await complaints(subject, limit + 1), complaint),
	};
}

function query(name: string, limit: number, queryOf: (size: number) => string): Trial {
	return {
		name,
		isQuick: true,

		async within(subject) {
			subject.write(PAGE, LAST_WORDS);
			await subject.call("scan");

			assert.equal((await subject.call("search", { query: queryOf(limit) })).total, 1);
		},

		past: (subject) =>
			subject.refuses("search", { query: queryOf(limit + 1) }, new RegExp(`${limit}`)),
	};
}

/** Adds so many tasks at once. Each is either in the list or refused, and those refused are counted. */
async function addTasks(subject: Subject, count: number): Promise<number> {
	const tasks = Array.from({ length: count }, (_, index) => `Task ${index} of ${count}`);
	const answers = await Promise.all(
		tasks.map((text) => subject.ask("tasks_add", { section: "Trial", text })),
	);

	const list = subject.read("wiki/collections/Tasks.md").toString();

	for (const [index, { code, error }] of answers.entries()) {
		assert.equal(code, list.includes(`] ${tasks[index]}\n`) ? undefined : "too_large", error);
	}

	return answers.filter(({ code }) => code).length;
}

/** Reads a page to its end, and answers with the number of calls that it took. */
async function readWhole(subject: Subject, length: number, most: number, limit?: number) {
	const text = prose(length, '\n\n"\\"\n\n');
	const parts: string[] = [];
	let cursor: string | undefined;

	subject.write(PAGE, text);

	do {
		const part = await subject.call("read", { path: PAGE, limit, cursor });

		assert.ok(part.characters <= most, `A result has ${part.characters} characters.`);
		parts.push(part.content);
		cursor = part.next_cursor;
	} while (cursor);

	assert.equal(parts.join(""), text);

	return parts.length;
}

/** The text's escapes, its path and its revision take up some of a result. */
function result(name: string, most: number, limit?: number): Trial {
	return {
		name,
		isQuick: true,
		within: async (subject) => assert.equal(await readWhole(subject, most * 0.9, most, limit), 1),
		past: async (subject) => assert.equal(await readWhole(subject, most + 1, most, limit), 2),
	};
}

export const TRIALS: readonly Trial[] = [
	note("A note of 20 MB", "\n\n"),
	note("A note of 20 MB, on one line", " "),

	inbox("An inbox of 64 MB, in short entries", (bytes) => prose(bytes, "\n\n---\n\n")),
	inbox("An inbox of 64 MB, in one pasted image", (bytes) =>
		"![](data:image/png;base64,".padEnd(bytes - 2, "iVBORw0KGgo+AAAANSUhEUg/").concat(")\n"),
	),

	{
		name: "An attachment of 50 MB",
		isQuick: false,

		async within(subject) {
			const { path, base64 } = attachment(50 * MB);

			await subject.call("attach", { path, base64 });
			assert.ok(subject.read(path).equals(Buffer.from(base64, "base64")));
		},

		past: (subject) => subject.refuses("attach", attachment(50 * MB + 1), /50 MB/),
	},

	properties(
		"Properties of 256 KB",
		256 * KB,
		(bytes) => "note: ".padEnd(bytes - 1, "x"),
		/256 KB/,
	),
	properties(
		"Properties 32 levels deep",
		32,
		(depth) => `deep: ${"[".repeat(depth)}${"]".repeat(depth)}`,
		/32 levels/,
	),
	properties(
		"Properties with 100 YAML aliases",
		100,
		(count) => `one: &a x\nmany: [${Array(count).fill("*a").join(", ")}]`,
		/aliases/,
	),

	query(
		"A query of 2,000 characters",
		2_000,
		(length) => `zyzzyva ${prose(length - 9, " ").replaceAll(".", ",")}x`,
	),
	query("A query 32 levels deep", 32, (depth) => `${"(".repeat(depth)}zyzzyva${")".repeat(depth)}`),

	{
		name: "1,000 waiting calls",
		isQuick: false,
		isCumulative: true,
		// The plugin's own calls, as for its status bar, take a few of the places.
		within: async (subject) => assert.equal(await addTasks(subject, 990), 0),
		// Some calls may be done before the last has arrived.
		past: async (subject) => assert.ok((await addTasks(subject, 1_200)) > 0),
	},

	result("A result of 10,000 characters", 10_000),
	result("A result of 25,000 characters, with limit", 25_000, 25_000),
];
