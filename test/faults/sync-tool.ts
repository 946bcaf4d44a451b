// A sync tool works on the vault while the product stands still at a random step of a change.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { areSame, assertSettled, occurrences, RECOVERED } from "./oracle";
import type { Step } from "./probe";
import { Refusal } from "./product";
import { Trial, type Setting, type Target } from "./trial";
import { filesIn, type TrialVault } from "./trial-vault";

const COPY = " (conflicted copy)";

type Deed = (trial: Trial, target: Target, path: string) => void;

export const DEEDS = {
	"replaces a note with the same bytes": ({ vault }, _, path) =>
		download(vault, path, readFileSync(vault.at(path))),

	"merges another device's edit into a note": ({ vault }, _, path) =>
		download(vault, path, readFileSync(vault.at(path), "utf8") + vault.newEnding(path)),

	/** If the note has changed here too, ours is kept as a copy, as Dropbox and Syncthing do. */
	"replaces a note with another device's": ({ vault }, { before }, path) => {
		if (vault.notes().get(path) !== before.get(path)) duplicate(vault.at(path));

		download(vault, path, before.get(path) + vault.newEnding(path));
	},

	"duplicates a note": ({ vault }, _, path) => duplicate(vault.at(path)),

	"duplicates all of .sparks": ({ vault }) => {
		for (const path of filesIn(vault.at(".sparks"))) if (!path.includes(COPY)) duplicate(path);
	},
} satisfies Record<string, Deed>;

export type DeedName = keyof typeof DEEDS;

export function syncMidChange(
	setting: Setting,
	{ deeds }: { deeds: readonly DeedName[] },
): Promise<void> {
	return Trial.run(setting, async (trial) => {
		await trial.product.start();
		await trial.rehearse();

		for (const deed of deeds) while (!(await interfere(trial, deed)));

		await bringBackJournal(trial);
		await trial.product.quit();
	});
}

/** Answers false if the change was over too soon. */
async function interfere(trial: Trial, deed: DeedName): Promise<boolean> {
	const { product, vault, random, tally } = trial;
	const target = await trial.approach();
	const { job, call, before } = target;

	const { struck, failure } = await trial.strike(call, (step: Step) => {
		// No file system compares and replaces in one step, so that instant cannot be defended.
		const paths = job.touched.filter(
			(path) => path !== step.path && before.has(path) && existsSync(vault.at(path)),
		);
		const path = random.pick(paths);

		trial.story.push(`sync ${deed}: ${path}`);
		DEEDS[deed](trial, target, path);
	});

	if (failure) {
		assert.ok(failure instanceof Refusal && failure.code === "conflict", String(failure));
		tally.add("syncs that gave conflict");
	}

	if (!struck || deed.includes("same bytes") || deed.includes(".sparks")) {
		await trial.resume(target);
	} else {
		assertSettled(vault);
		vault.fileAway(COPY);
		vault.fileAway(RECOVERED);

		// Whatever is in the inbox now is archived, and nothing that was archived is archived again.
		const { ingest_id } = await product.call("prepare_ingest", { limit: 50 });

		if (ingest_id) await product.call("finalize_ingest", { ingest_id });

		assertSettled(vault);

		for (const capture of job.captures.filter((each) => vault.written.includes(each))) {
			assert.equal(occurrences(vault.notes(), capture, "raw/inbox/"), 1, "Not archived once.");
		}
	}

	if (struck) tally.add("syncs inside a change");

	return struck !== undefined;
}

/** The tool uploaded a journal in the moment that it existed, and later brings it back. */
async function bringBackJournal(trial: Trial): Promise<void> {
	const { product, vault, tally } = trial;
	const { job, call } = await trial.approach("merge", "merge");
	let uploaded: { path: string; bytes: Buffer } | undefined;

	product.onStep = ({ action, path }) => {
		if (action === "remove" && path.endsWith("/journal")) {
			uploaded = { path, bytes: readFileSync(vault.at(path)) };
		}
	};

	await call.send(product);
	product.onStep = undefined;
	await product.call("undo", {
		id: (await product.call("history")).changes[0].id,
		path: job.touched.at(-1),
	});

	const notes = vault.notes();

	trial.story.push("sync brings an old journal back");
	download(vault, uploaded!.path, uploaded!.bytes);
	await product.quit();
	await product.start();

	assertSettled(vault);
	assert.ok(areSame(notes, vault.notes()), "An old journal was acted on.");
	tally.add("old journals brought back");
}

function download(vault: TrialVault, path: string, content: string | Buffer): void {
	writeFileSync(vault.at(".download"), content);
	renameSync(vault.at(".download"), vault.at(path));
}

function duplicate(path: string): void {
	copyFileSync(path, path.replace(/(\.\w+)?$/, `${COPY}$1`));
}
