// SIGKILL inside a change. The process that heals one kill is the victim of the next.
import assert from "node:assert/strict";
import { areSame, assertAllOrNothing, assertSettled, occurrences, RECOVERED } from "./oracle";
import type { Step, Verdict } from "./probe";
import { Trial, type Setting, type Target } from "./trial";
import type { Notes } from "./trial-vault";

export interface KillOptions {
	readonly kills: number;
	/** Whether the first lock that is left behind is really waited for. The rest are aged. */
	readonly waitsOnce?: boolean;
}

export function killRepeatedly(setting: Setting, options: KillOptions): Promise<void> {
	return Trial.run(setting, async (trial) => {
		const { product, vault, random, tally } = trial;
		let waits = options.waitsOnce;

		await product.start();
		await trial.rehearse();

		// Only a clean exit saves the caches, and the code that makes the command start quickly.
		if (options.kills > 1) await product.quit().then(() => product.start());

		for (let kills = 0; kills < options.kills;) {
			const target = await trial.approach();
			const step = await killInside(trial, target);

			if (!step) {
				await trial.resume(target);
				continue;
			}

			kills++;

			const findings = describeKill(trial, target);
			const typed = random.oneIn(4) ? typeAfterCrash(trial, target, step) : undefined;

			if (waits && vault.journal()) {
				waits = false;
				tally.add("locks really waited for");
				await product.start();
			} else {
				await restart(trial);
			}

			await (typed ? resumeAfterTyping(trial, target, typed) : trial.resume(target));
			for (const finding of findings) tally.add(finding);
		}

		await product.quit();
	});
}

export async function killBefore(
	{ product }: Trial,
	{ call }: Target,
	path: string,
): Promise<void> {
	product.onStep = (step) => (step.path === path ? { fault: "kill" } : undefined);
	await assert.rejects(call.send(product));
	assert.equal(await product.ended(), "SIGKILL");
	product.onStep = undefined;
}

/** Answers with the step that it died at, or undefined if the call ended sooner. */
async function killInside(trial: Trial, { call }: Target): Promise<Step | undefined> {
	const { struck } = await trial.strike(call, () => deathblow(trial));

	if (struck) assert.equal(await trial.product.ended(), "SIGKILL");

	return struck;
}

/** Before a write, just after it has emptied its file, or part of the way through. */
function deathblow({ random }: Trial): Verdict {
	return { fault: "kill", share: random.pick([undefined, 0, random.share(), random.share()]) };
}

/** The counts that this kill adds to, once it has been survived. */
function describeKill({ vault }: Trial, { call, before }: Target): string[] {
	const now = vault.notes();
	const isHalfMade = !areSame(before, now) && !call.isWhole(before, now);

	return [
		"kills",
		`kills in ${call.name}`,
		...(vault.journal() ? ["kills that left a journal"] : []),
		...(isHalfMade ? ["kills that left half a change"] : []),
	];
}

/** Now and then, the start that is healing the vault is killed as well. */
async function restart(trial: Trial): Promise<void> {
	const { product, vault, random, tally } = trial;

	vault.ageLock();

	if (vault.journal() && random.oneIn(8)) {
		let stepsLeft = 3 + random.below(6);

		product.onStep = () => (stepsLeft-- === 0 ? deathblow(trial) : undefined);

		const failure: unknown = await product.start().catch((error) => error);

		product.onStep = undefined;

		if (stepsLeft >= 0) return assert.ifError(failure);

		assert.equal(await product.ended(), "SIGKILL");
		trial.story.push("killed again while healing");
		tally.add("further kills while healing");
		vault.ageLock();
	}

	await product.start();
}

interface Typed {
	readonly text: string;
	/** Typing into a file that was cut short makes it the person's, as it is. */
	readonly isIntoTornFile: boolean;
}

/** The person goes on writing in one of the change's files before Sparks starts again. */
function typeAfterCrash(trial: Trial, { job }: Target, last: Step): Typed {
	const { vault, random, tally } = trial;
	const now = vault.notes();
	const path = random.pick(job.touched.filter((each) => now.has(each)));
	const text = vault.newEnding(path);

	vault.append(path, text);
	trial.story.push(`then typed into ${path}`);
	tally.add("kills followed by typing");

	return { text, isIntoTornFile: last.action === "write" && last.path === path };
}

async function resumeAfterTyping(trial: Trial, target: Target, typed: Typed): Promise<void> {
	const { vault, product } = trial;
	const { job, call, before, rest } = target;

	assertSettled(vault);

	if (!typed.isIntoTornFile) {
		assertAllOrNothing(without(before, typed), without(vault.notes(), typed), call.isWhole);
	}

	if (job.captures.length > 0 && call !== job.undo) {
		for (const each of [call, ...rest]) {
			if (each.isRepeatable && each !== job.undo) await each.send(product);
		}

		assertSettled(vault);
	}

	for (const capture of job.captures) {
		assert.ok(occurrences(vault.notes(), capture, "raw/inbox/") <= 1, "A capture is doubled.");
	}

	vault.fileAway(RECOVERED);
}

/** The notes as they would be had nobody typed. */
function without(notes: Notes, { text }: Typed): Notes {
	return new Map(
		[...notes]
			.filter(([path]) => !path.startsWith(RECOVERED))
			.map(([path, note]) => [path, note.replace(text, "")]),
	);
}
