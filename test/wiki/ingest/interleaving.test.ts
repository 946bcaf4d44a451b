import fc from "fast-check";
import { expect, test } from "vitest";
import { createEngine } from "../../../src/operations/engine";
import { sameBytes } from "../../../src/vault/bytes";
import { SparksError } from "../../../src/vault/errors";
import { FAULTS, JOURNAL, strike } from "../../changes/faults";
import { MemoryDisk, MemoryHost } from "../../support/memory-host";
import { propertyRuns } from "../../support/property-runs";
import { AGENT, page } from "../../support/test-vault";

const { numRuns: RUNS, seed: SEED } = propertyRuns(50);

/** Two texts recur. Any other number stands for a text that was never captured before. */
const capture = fc.integer({ min: 0, max: 3 });

/** What happens just before a step's nth write, be that a part of a change or of a recovery. */
const mishap = fc.record({
	write: fc.nat(9),
	kind: fc.constantFrom(...FAULTS, "capture", "capture"),
	share: fc.constantFrom(0, 0.3, 0.6, 0.95),
	capture,
});

const call = fc.record({
	engine: fc.nat(1),
	tool: fc.constantFrom("prepare", "finalize", "finalize", "abort", "restart"),
	limit: fc.integer({ min: 1, max: 4 }),
	entries: fc.option(fc.subarray([1, 2, 3]), { nil: undefined, freq: 2 }),
	mishaps: fc.array(mishap, { maxLength: 3 }),
});

const step = fc.record({
	captures: fc.array(capture, { maxLength: 3 }),
	/** Prepare first, and have a page cite these entries. */
	cites: fc.option(fc.subarray([0, 1, 2]), { freq: 3 }),
	call,
	/** A call by the other engine at the same moment. */
	rival: fc.option(call, { freq: 2 }),
});

type Call = typeof call extends fc.Arbitrary<infer Value> ? Value : never;
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

type Process = ReturnType<typeof startProcess>;

function startProcess(disk: MemoryDisk, watch: boolean) {
	const host = new MemoryHost(disk, { watch });
	const expectations = new Map<string, Uint8Array | undefined>();
	const { replace } = host.files;

	host.files.replace = (path, expected, next) => {
		expectations.set(path, expected);

		return replace(path, expected, next);
	};

	/** A host compares before it writes, so it cannot tear a file that has moved on. */
	const hasMovedOn = (path: string) =>
		expectations.has(path) && !sameBytes(expectations.get(path), disk.files.get(path)?.bytes);

	return { host, hasMovedOn, engine: createEngine(host) };
}

/** One vault, the person who types into it, and two engines. It counts lines, and parses nothing. */
class World {
	readonly disk = new MemoryDisk({
		"Sparks.md":
			"---\npage_folders: [wiki]\nsource_folders: [raw]\ninbox: inbox.md\non_finalize: [log]\n---\n",
		"inbox.md": "# Inbox\n",
	});

	/** A text typed while the archive holds it looks like one that a sync brought back, so it is not `sure`. */
	readonly typed = new Map<string, { all: number; sure: number }>();
	readonly cited = new Set<string>();
	readonly #processes: (Process | undefined)[] = [];
	readonly #torn = new Map<string, { bytes: unknown; before: string }>();

	capture(number: number) {
		// What is typed into a torn file has a test of its own, since it ends in a recovered note.
		if (this.#tornFiles().some(([path]) => path === "inbox.md")) return;

		const text = `Capture ${number < 2 ? "again " + number : this.typed.size}.`;
		const dateLine = number % 2 === 0 ? "" : "2026-12-01\n";
		const { all = 0, sure = 0 } = this.typed.get(text) ?? {};
		const hidden = this.#tornFiles().some(([, { before }]) => before.includes(text));

		this.typed.set(text, {
			all: all + 1,
			sure: hidden || this.count(text, "raw/") > 0 ? sure : sure + 1,
		});

		this.disk.append("inbox.md", `\n---\n\n${dateLine}${text}\n`);
	}

	count(line: string, pathStart: string) {
		return Object.entries(this.disk.notes())
			.filter(([path]) => path.startsWith(pathStart))
			.flatMap(([, text]) => text.split("\n"))
			.filter((each) => each === line).length;
	}

	async take({ captures, cites, call, rival }: Step) {
		for (const number of captures) this.capture(number);

		if (cites) await this.#cite(call, cites);

		await Promise.all([this.#try(call), rival && this.#try({ ...rival, engine: 1 - call.engine })]);
	}

	async drain() {
		await this.#run(0, "abort");
		if ((await this.#run(0, "prepare", { limit: 1000 })).ingest_id) await this.#run(0, "finalize");
	}

	async close() {
		for (const process of this.#processes) await process?.engine.close();
	}

	async #cite({ engine, limit }: Call, positions: number[]) {
		const { entries } = await this.#run(engine, "prepare", { limit });

		for (const { source } of positions.flatMap((position) => entries[position] ?? [])) {
			this.cited.add(source);
			this.disk.write(
				`wiki/Page ${this.cited.size}.md`,
				page("Page", [...this.cited].map((each) => `[[${each}]]`).join(" ")),
			);
		}
	}

	async #try({ engine: slot, tool, limit, entries, mishaps }: Call) {
		if (tool === "restart") await this.#stop(slot);

		const { host, engine, hasMovedOn } = this.#process(slot);
		let writes = 0;
		let dead = false;
		let struck = false;

		host.beforeWrite = (path, bytes) => {
			const found = mishaps.find(({ write }) => write === writes);
			const before = this.disk.text(path) ?? "";
			const earlier = this.#tornFiles().find(([each]) => each === path)?.[1].before ?? "";

			writes++;
			if (!found) return;
			if (found.kind === "capture") return this.capture(found.capture);

			struck = true;
			dead = found.kind === "kill" || found.kind === "tear";

			try {
				strike(host, found.kind, path, hasMovedOn(path) ? undefined : bytes, found.share);
			} finally {
				if (this.disk.text(path) !== before && !path.startsWith("."))
					this.#torn.set(path, { bytes: this.disk.files.get(path), before: earlier + before });
			}
		};

		try {
			await engine.started;

			if (tool === "prepare") await this.#run(slot, tool, { limit });
			if (tool === "finalize") await this.#run(slot, tool, { entries });
			if (tool === "abort") await this.#run(slot, tool);
		} catch (error) {
			const refused =
				error instanceof SparksError && ["not_found", "invalid_input"].includes(error.code);

			if (!struck && !refused) throw error;
		}

		host.beforeWrite = undefined;
		if (dead) await this.#stop(slot);
	}

	#tornFiles() {
		const unsettled = this.disk.files.has(JOURNAL) ? [...this.#torn] : [];

		return unsettled.filter(([path, { bytes }]) => bytes && this.disk.files.get(path) === bytes);
	}

	async #run(slot: number, tool: string, input = {}) {
		const result = await this.#process(slot).engine.call(`sparks_${tool}_ingest`, input, AGENT);

		return result as { ingest_id: number; entries: { source: string }[] };
	}

	#process(slot: number) {
		return (this.#processes[slot] ??= startProcess(this.disk, slot === 0));
	}

	async #stop(slot: number) {
		await this.#processes[slot]?.engine.close();
		this.#processes[slot] = undefined;
	}
}

function expectNoneLost(world: World) {
	for (const [text, { sure }] of world.typed) {
		const kept = world.count(text, "inbox.md") + world.count(text, "raw/");

		expect(kept, `${text} is lost`).toBeGreaterThanOrEqual(sure);
	}
}

function expectEachArchivedOnce(world: World) {
	expectNoneLost(world);

	for (const [text, { all }] of world.typed) {
		expect(world.count(text, "inbox.md"), `${text} is still in the inbox`).toBe(0);
		expect(world.count(text, "raw/"), `${text} is doubled`).toBeLessThanOrEqual(all);
	}

	for (const source of world.cited) {
		const [path = "", id] = source.split("#");

		expect(world.count(`## ${id}`, path), `${source} is cited`).toBe(1);
	}
}

test(
	"no interleaving of captures, ingests, restarts, failures and crashes loses or doubles an entry",
	{ timeout: 60_000 + RUNS * 1_000 },
	async () => {
		const property = fc.asyncProperty(
			fc.array(step, { minLength: 1, maxLength: 8 }),
			async (steps) => {
				const world = new World();

				try {
					for (const each of steps) {
						await world.take(each);
						if (!world.disk.files.has(JOURNAL)) expectNoneLost(world);
					}

					await world.drain();
					expectEachArchivedOnce(world);
				} finally {
					await world.close();
				}
			},
		);

		await fc.assert(property, { numRuns: RUNS, seed: SEED });
	},
);
