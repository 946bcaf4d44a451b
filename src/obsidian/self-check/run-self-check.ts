import type { App } from "obsidian";
import { Scratch } from "./scratch";
import { type Assumption, Disproved, Trial } from "./trial";

/** Obsidian's indexer may be busy with other notes. */
const PATIENCE_MS = 10_000;

/** A trial waits for a few things in turn. Past this, a call has hung. */
const LIMIT_MS = 40_000;

export interface Outcome {
	readonly id: string;
	readonly title: string;
	readonly verdict: "passed" | "failed" | "skipped";
	readonly detail?: string;
}

export interface RunOptions {
	/** Ends the run after the trial in hand. It still cleans up. */
	readonly signal: AbortSignal;
	readonly onOutcome?: (outcome: Outcome) => void;
	/** How long to wait for an event. */
	readonly patienceMs?: number;
}

/** Never rejects. The last outcome is that of cleaning up. */
export async function runSelfCheck(
	app: App,
	assumptions: readonly Assumption[],
	{ signal, onOutcome, patienceMs = PATIENCE_MS }: RunOptions,
): Promise<Outcome[]> {
	const scratch = new Scratch(app);
	const outcomes: Outcome[] = [];

	const attempt = async (assumption: Assumption): Promise<boolean> => {
		const trial = new Trial(app, scratch, patienceMs, signal);
		const outcome = await judge(assumption, trial, assumption.limitMs ?? LIMIT_MS);

		outcomes.push(outcome);
		onOutcome?.(outcome);

		return outcome.verdict === "passed";
	};

	if (await attempt(MAKING)) {
		for (const assumption of assumptions) if (!signal.aborted) await attempt(assumption);
	}

	await attempt(REMOVING);

	return outcomes;
}

const MAKING: Assumption = {
	id: "scratch",
	title: "A scratch folder can be made",
	test: ({ scratch }) => scratch.make(),
};

const REMOVING: Assumption = {
	id: "clean-up",
	title: "The scratch folder is removed",

	async test({ scratch }) {
		if (!(await scratch.remove())) throw new Disproved(`${scratch.folder} is still in the vault.`);
	},
};

async function judge(assumption: Assumption, trial: Trial, limitMs: number): Promise<Outcome> {
	const { id, title } = assumption;
	const reason = assumption.skip?.(trial.app);

	if (reason !== undefined) return { id, title, verdict: "skipped", detail: reason };

	try {
		const detail = await within(limitMs, trial, () => assumption.test(trial));

		return { id, title, verdict: "passed", detail: detail ?? undefined };
	} catch (error) {
		return { id, title, verdict: "failed", detail: describe(error) };
	}
}

async function within<T>(limitMs: number, trial: Trial, test: () => Promise<T> | T): Promise<T> {
	trial.load();

	const hung = new Promise<never>((_resolve, reject) => {
		const timer = window.setTimeout(() => reject(new Disproved("A call never ended.")), limitMs);

		trial.register(() => window.clearTimeout(timer));
	});

	try {
		return await Promise.race([test(), hung]);
	} finally {
		trial.unload();
	}
}

/** The app's own messages can hold a user's name or the vault's path, so only their kind is given. */
function describe(error: unknown): string {
	if (error instanceof Disproved) return error.message;

	const { name, code } = Object(error) as Record<string, unknown>;
	const kinds = [name, code].filter((each) => typeof each === "string" && /^\w{1,40}$/.test(each));

	console.error("Sparks self-check:", error);

	return `A call threw ${kinds.join(" ") || "something"}. The developer console has the message.`;
}
