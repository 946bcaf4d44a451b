import assert from "node:assert/strict";
import type { BuildCopy } from "./build-copy";
import { setUpJob, type Call, type Job, type JobKind } from "./jobs";
import { assertAllOrNothing, assertSettled, differingPaths } from "./oracle";
import type { Step, Verdict } from "./probe";
import { Product, type HostName } from "./product";
import { Random } from "./random";
import { TrialVault, type Notes } from "./trial-vault";

export interface Setting {
	readonly build: BuildCopy;
	readonly host: HostName;
	readonly seed: number;
	readonly tally: Tally;
	/** Where the vault is made. Default: the folder for temporary files. */
	readonly parent?: string;
}

export class Tally {
	readonly counts = new Map<string, number>();

	add(name: string, count = 1): void {
		this.counts.set(name, this.of(name) + count);
	}

	of(name: string): number {
		return this.counts.get(name) ?? 0;
	}
}

/** The call that a fault is aimed at, once those before it have run. */
export interface Target {
	readonly job: Job;
	readonly call: Call;
	readonly before: Notes;
	readonly rest: readonly Call[];
}

/** Each kind of job has the same share of faults, and undos have a quarter. */
const AIMS = ["ingest", "move", "merge", "undo"] as const;

/** How many steps a call is taken to have, until it has been seen to run to its end. */
const FIRST_GUESS = 12;

/** One vault, with the product running on it, through any number of faults. */
export class Trial {
	readonly vault: TrialVault;
	readonly product: Product;
	readonly random: Random;
	readonly tally: Tally;
	/** What was last done, for the report of a failure. */
	readonly story: string[] = [];
	readonly #lengths = new Map<string, number>();

	private constructor({ build, host, seed, tally, parent }: Setting) {
		this.vault = new TrialVault(parent);
		this.product = new Product(host, this.vault, build);
		this.random = new Random(seed);
		this.tally = tally;
	}

	/** A vault that fails is kept, and named in the error. */
	static async run(setting: Setting, work: (trial: Trial) => Promise<void>): Promise<void> {
		const trial = new Trial(setting);

		try {
			await work(trial);
		} catch (error) {
			const where = `${setting.host}, seed ${setting.seed}, in ${trial.vault.folder}`;

			throw new Error(`${error}\n${[where, ...trial.story.slice(-6)].join("\n")}`, {
				cause: error,
			});
		} finally {
			await trial.product.kill();
		}

		trial.vault.remove();
	}

	/** Sets a job up, and runs it as far as the call to be struck: by default, a random one. */
	async approach(aim: JobKind | "undo" = this.random.pick(AIMS), name?: string): Promise<Target> {
		const { random } = this;
		const kind = aim === "undo" ? random.pick(["ingest", "move", "merge"] as const) : aim;
		const job = setUpJob(kind, this.vault, random);
		const calls = aim === "undo" || random.oneIn(3) ? [...job.calls, job.undo] : job.calls;
		const mostly = aim !== "undo" && random.oneIn(4) ? random.pick(job.calls) : job.calls.at(-1)!;
		const call = calls.find((each) => each.name === name) ?? (aim === "undo" ? job.undo : mostly);
		const at = calls.indexOf(call);

		this.story.push(`aiming at ${call.name}`);
		await this.product.call("scan");
		for (const earlier of calls.slice(0, at)) await this.complete(earlier, job);

		return { job, call, before: this.vault.notes(), rest: calls.slice(at + 1) };
	}

	/**
	 * Sends the call, and has `strike` answer for one of its steps, picked at random. The call may
	 * turn out to have fewer steps than that, and then nothing is struck.
	 */
	async strike(call: Call, strike: (step: Step) => Verdict | void) {
		const at = this.random.below((this.#lengths.get(call.name) ?? FIRST_GUESS) + 1);
		let struck: Step | undefined;
		let steps = 0;

		this.product.onStep = (step) => {
			if (steps++ !== at) return;

			struck = step;
			this.story.push(`struck at step ${at}: ${step.action} ${step.path}`);

			return strike(step);
		};

		const failure: unknown = await call.send(this.product).then(
			() => undefined,
			(error) => error,
		);

		this.product.onStep = undefined;
		if (!struck && failure) throw failure;
		if (!struck) this.#lengths.set(call.name, steps);

		return { struck, failure };
	}

	/** Runs a call with no fault, and holds it to its whole effect. */
	async complete(call: Call, job: Job): Promise<void> {
		const before = this.vault.notes();
		let steps = 0;

		this.product.onStep = () => void steps++;
		await call.send(this.product);
		this.product.onStep = undefined;
		this.#lengths.set(call.name, Math.max(steps, this.#lengths.get(call.name) ?? 0));
		this.#assertWhole(call, job, before);
	}

	/** Requires all or nothing of a struck call, and carries its job on. Answers whether it was all. */
	async resume({ job, call, before, rest }: Target): Promise<boolean> {
		assertSettled(this.vault);

		const happened = assertAllOrNothing(before, this.vault.notes(), call.isWhole);

		if (!happened || call.isRepeatable) await call.send(this.product);

		this.#assertWhole(call, job, before);
		for (const later of rest) await this.complete(later, job);
		assertSettled(this.vault);

		return happened;
	}

	/** Runs a whole job with no fault, which also shows how many steps its calls take. */
	async runJob(kind: JobKind, { undo = false } = {}): Promise<void> {
		const job = setUpJob(kind, this.vault, this.random);

		this.story.push(`a whole ${kind}`);
		await this.product.call("scan");
		for (const call of undo ? [...job.calls, job.undo] : job.calls) await this.complete(call, job);
		assertSettled(this.vault);
	}

	/** Has the product take every kind of step once, so that faults can reach the last of them. */
	async rehearse(): Promise<void> {
		for (const kind of ["move", "merge", "ingest"] as const) {
			await this.runJob(kind, { undo: true });
		}
	}

	#assertWhole(call: Call, job: Job, before: Notes): void {
		const after = this.vault.notes();

		assert.ok(
			call.isWhole(before, after),
			`The ${call.name} is not whole. It changed: ${differingPaths(before, after).join(", ")}`,
		);

		if (call === job.calls.at(-1)) job.assertFinished?.(after);
	}
}
