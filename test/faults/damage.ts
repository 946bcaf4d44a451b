// Sparks' own files are damaged while it is not running.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { killBefore } from "./kills";
import { areSame, assertNothingLost, assertSettled, occurrences, RECOVERED } from "./oracle";
import { Refusal } from "./product";
import type { Random } from "./random";
import { Trial, type Setting, type Target } from "./trial";
import { filesIn } from "./trial-vault";

/** By their paths from the trial's folder. */
export const STORES = {
	manifest: /\/cache\/manifest$/,
	"search index": /\/cache\/search-/,
	"seen texts": /\/cache\/text-/,
	"other caches": /\/cache\/(?!manifest$|search-|text-)/,
	history: /\/\.sparks\/\w+\/(history|typed)\//,
	"open ingest": /\/ingest\.json$/,
	"home records": /^home\/.*\.json$/,
};

export const DAMAGES = {
	empty: () => Buffer.alloc(0),
	truncated: (bytes) => bytes.subarray(0, bytes.length >> 1),
	garbage: (bytes, random) => bytes.map(() => random.below(256)),

	/** As a bad sector leaves it: of the same length, and sound at both ends. */
	"zeroed in the middle": (bytes) =>
		Buffer.from(bytes).fill(0, bytes.length >> 2, bytes.length >> 1),

	/** Still JSON, if it was, but no longer what was meant. */
	"wrong shape": (bytes) =>
		replaced(bytes, /"(entries|finished|files|id|root)": ?/g, '"$1":0,"_":'),
	"wrong version": (bytes) => replaced(bytes, /("version": ?|^sparks-[a-z-]+ )\d/g, "$19"),
} satisfies Record<string, (bytes: Buffer, random: Random) => Uint8Array>;

export type Store = keyof typeof STORES;
export type Damage = keyof typeof DAMAGES;

export interface DamageOptions {
	/** Each is one start, with these stores damaged in this way. */
	readonly rounds: readonly (readonly [stores: readonly Store[], damage: Damage])[];
}

/** With an ingest open. The answers must stay the same, and the ingest must still be finished. */
export function damageStores(setting: Setting, { rounds }: DamageOptions): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, tally } = trial;

		await product.start();
		await trial.runJob("ingest");

		for (const [stores, damage] of rounds) {
			const target = await trial.approach("ingest", "finalize");
			const answers = await answersOf(trial);

			await product.quit();

			const isChosen = (path: string): boolean =>
				stores.some((store) => STORES[store].test(relative(vault.folder, path)));
			const damaged = spoil(trial, filesIn(vault.folder).filter(isChosen), damage);

			trial.story.push(`${stores.join(", ")}: ${damage}`);
			await startDespite(trial, damaged);

			assert.ok(areSame(target.before, vault.notes()), "Starting changed a note.");
			assert.deepEqual(await answersOf(trial), answers);

			await product.call("history");
			await finishIngest(trial, target);
			await trial.runJob("move", { undo: true });

			if (damaged.size > 0) tally.add("starts with damaged stores");
			tally.add("files damaged", damaged.size);
		}

		await product.quit();
	});
}

/** A kill, and then damage to the journal that it left: two faults at once. */
export function damageJournal(
	setting: Setting,
	{ damages }: { damages: readonly Damage[] },
): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, tally } = trial;

		await product.start();

		for (const damage of damages) {
			const target = await trial.approach("ingest", "finalize");

			// The captures are then in both the archive and the inbox.
			await killBefore(trial, target, "inbox.md");

			const damaged = spoil(trial, [vault.journal()!], damage);

			trial.story.push(`journal: ${damage}`);
			vault.ageLock();
			await startDespite(trial, damaged, () => product.call("prepare_ingest"));
			assertSettled(vault);

			// An empty journal is also what a crash leaves before any note is touched.
			if (damage !== "empty" && damage !== "wrong version") {
				assert.match((await product.call("status")).warnings.join(), /Sparks recovered/);
			}

			await finishIngest(trial, target);
			vault.fileAway(RECOVERED);
			tally.add("journals damaged");
		}

		await product.quit();
	});
}

/** Answers with what each file held, if the damage changed it. */
function spoil({ random }: Trial, paths: string[], damage: Damage): Map<string, Buffer> {
	const originals = new Map<string, Buffer>();

	assert.ok(paths.length > 0, "There is no such file to damage.");

	for (const path of paths) {
		const bytes = readFileSync(path);
		const spoilt = DAMAGES[damage](bytes, random);

		writeFileSync(path, spoilt);
		if (!bytes.equals(spoilt)) originals.set(path, bytes);
	}

	return originals;
}

/** The one thing that may stop Sparks is a newer version's file, until that version is back. */
async function startDespite(
	{ product, vault, tally }: Trial,
	originals: Map<string, Buffer>,
	firstCall?: () => Promise<unknown>,
): Promise<void> {
	try {
		await product.start();
		await firstCall?.();
	} catch (error) {
		if (!(error instanceof Refusal && error.code === "unsupported_version")) throw error;

		assertNothingLost(vault);
		tally.add("refused as a newer version's");

		for (const [path, bytes] of originals) {
			if (/\/(journal|ingest\.json)$/.test(path)) writeFileSync(path, bytes);
		}

		await firstCall?.();
	}
}

/** As an agent would, that cannot count on its ingest still being open. */
async function finishIngest({ product, vault }: Trial, { job }: Target): Promise<void> {
	const { ingest_id } = await product.call("prepare_ingest");

	if (ingest_id) await product.call("finalize_ingest", { ingest_id });

	assertSettled(vault);

	for (const capture of job.captures) {
		assert.equal(occurrences(vault.notes(), capture, "raw/inbox/"), 1, "Not archived once.");
		assert.equal(occurrences(vault.notes(), capture, "inbox.md"), 0, "Still in the inbox.");
	}
}

async function answersOf({ product }: Trial): Promise<unknown[]> {
	return [
		await product.call("query", { type: "concept" }),
		await product.call("search", { query: "thought" }),
		await product.call("lint"),
		await product.call("index", { dry_run: true }),
	];
}

function replaced(bytes: Buffer, pattern: RegExp, replacement: string): Buffer {
	return Buffer.from(bytes.toString("latin1").replace(pattern, replacement), "latin1");
}
