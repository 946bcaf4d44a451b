import type * as z from "zod";
import { Tracker } from "../manifest/tracker";
import { messageOf, SparksError } from "../vault/errors";
import type { Host } from "../vault/host";
import { LIMITS } from "../vault/limits";
import { clip } from "../vault/wording";
import { NO_WIKI } from "../wiki/status";
import { Wiki } from "../wiki/wiki";
import { parseArguments } from "./arguments";
import { operationNamed, OPERATIONS } from "./catalogue";
import { runAndCommit } from "./commit";
import { isOffered, type Caller, type Freshness, type Operation } from "./operation";
import { checkForm, checkOffered } from "./permission";

/** Well inside the minute after which MCP clients give up on a call. */
const PATIENCE_MS = 40_000;

export type EngineState =
	| { readonly phase: "indexing"; readonly done: number; readonly total: number }
	| { readonly phase: "ready" }
	| { readonly phase: "failed"; readonly error: string };

export interface RunOptions {
	/** Trust the watcher even where the operation would sweep, as a live pane should. */
	readonly live?: boolean;
}

/** Runs operations on one vault. Every failure that it foresees is a SparksError. */
export interface Engine {
	readonly state: EngineState;
	/** Resolves when the first indexing ends, whether it worked or not. */
	readonly started: Promise<void>;

	run<Schema extends z.ZodObject, Result>(
		operation: Operation<Schema, Result>,
		input: z.input<Schema>,
		caller: Caller,
		options?: RunOptions,
	): Promise<Result>;

	/** As `run`, for a name and arguments that came over a wire. It answers in the vault's dialect. */
	call(name: string, input: unknown, caller: Caller): Promise<unknown>;

	/** Reports progress, and any change that could alter an answer, until the result is called. */
	subscribe(listener: () => void): () => void;

	/** Finishes the change in hand, refuses further calls, and saves the manifest. */
	close(): Promise<void>;
}

/** Starts indexing at once, in slices. Calls made meanwhile wait for it. */
export function createEngine(host: Host): Engine {
	return new VaultEngine(host);
}

class VaultEngine implements Engine {
	state: EngineState = { phase: "indexing", done: 0, total: 0 };
	readonly started: Promise<void>;

	readonly #listeners = new Set<() => void>();
	readonly #running = new Set<Promise<unknown>>();
	#wiki: Wiki | undefined;
	/** The first indexing, or after a failure the latest attempt at it. */
	#indexing: Promise<void>;
	#sweepsBegun = 0;
	#closing: Promise<void> | undefined;

	constructor(private readonly host: Host) {
		this.started = this.#indexing = this.#index();
	}

	async run<Schema extends z.ZodObject, Result>(
		operation: Operation<Schema, Result>,
		given: unknown,
		caller: Caller,
		{ live = false }: RunOptions = {},
	): Promise<Result> {
		checkOffered(operation, caller);

		const input = parseArguments(operation, given);

		checkForm(operation, input, caller);

		if (this.#running.size >= LIMITS.waitingCalls) {
			throw new SparksError(
				"too_large",
				`${LIMITS.waitingCalls} calls are waiting already. Let them finish, then try again.`,
			);
		}

		const running = this.#current(live ? "watch" : operation.freshness, caller).then((wiki) => {
			if (!operation.worksWithoutWiki) checkUsable(wiki);

			return runAndCommit(wiki, operation, input, caller);
		});

		this.#running.add(running);

		return running.catch(explainFailure).finally(() => this.#running.delete(running));
	}

	async call(name: string, input: unknown, caller: Caller): Promise<unknown> {
		const operation = operationNamed(name);

		if (!operation) throw unknownTool(name, caller);

		const result = await this.run(operation, input, caller);
		const speaksGo = this.#wiki?.profile.dialect === "go";

		return speaksGo && operation.inGoDialect ? operation.inGoDialect(result) : result;
	}

	subscribe(listener: () => void): () => void {
		this.#listeners.add(listener);

		return () => this.#listeners.delete(listener);
	}

	close(): Promise<void> {
		return (this.#closing ??= this.#close());
	}

	async #close(): Promise<void> {
		this.#listeners.clear();
		this.#wiki?.committer.close();
		if (this.state.phase === "indexing") this.#wiki?.tracker.stop();

		await this.#indexing;
		await this.#wiki?.writer.close();
		await this.#wiki?.search.stop();
		await Promise.allSettled(this.#running);
		await this.#wiki?.recorder.close();

		// The process may end at any moment now, and only the manifest holds what cannot be rebuilt.
		await this.#wiki?.tracker.close();
		await this.#wiki?.search.save();
	}

	async #index(): Promise<void> {
		try {
			const wiki = (this.#wiki ??= await this.#open());

			if (this.#closing) return;

			await this.#sweep(wiki);
			// If this fails, so will the next write, which can tell its caller why.
			if (!this.#closing) await wiki.writer.heal().catch(() => undefined);

			await wiki.recorder.start();
			this.#enter({ phase: "ready" });
			// Behind any call that is waiting. A process that is killed has then still saved once.
			wiki.tracker.saver.saveIn(1_000);
			// A host with no watcher lives for one call, which may need no search.
			if (this.host.watcher) wiki.search.warmUpSoon();
		} catch (error) {
			this.#enter({ phase: "failed", error: messageOf(error) });
		}
	}

	async #open(): Promise<Wiki> {
		const tracker = await Tracker.open(this.host, {
			onChange: () => this.#notify(),
			onProgress: (done, total) => {
				if (this.state.phase === "indexing") this.#enter({ phase: "indexing", done, total });
			},
		});

		return new Wiki(this.host, tracker, () => this.#notify());
	}

	/** The wiki, once its manifest is as current as an operation needs. */
	async #current(freshness: Freshness, caller: Caller): Promise<Wiki> {
		const sweepsBefore = this.#sweepsBegun;
		const wiki = await this.#indexed(caller);
		const needsSweep = freshness === "sweep" || (freshness === "watch" && !this.host.watcher);

		// A sweep that began after the call arrived has seen, or is about to see, all that it must.
		if (needsSweep && this.#sweepsBegun === sweepsBefore) await this.#sweep(wiki);
		else await wiki.tracker.catchUp([wiki.profile.inbox]);

		return wiki;
	}

	async #indexed(caller: Caller): Promise<Wiki> {
		if (this.state.phase === "failed" && !this.#closing) {
			this.#enter({ phase: "indexing", done: 0, total: 0 });
			this.#indexing = this.#index();
		}

		if (this.state.phase === "indexing") await this.#waitForIndexing(caller);

		const { state } = this;

		if (this.#closing) throw new SparksError("busy", "Sparks is shutting down. Try again.");
		if (state.phase === "ready" && this.#wiki) return this.#wiki;

		if (state.phase === "failed") {
			throw new SparksError("io_error", `Sparks could not index the vault: ${state.error}`);
		}

		throw new SparksError("busy", "Sparks is still indexing the vault. Try again shortly.", {
			...state,
		});
	}

	#waitForIndexing({ bounded }: Caller): Promise<void> {
		if (!bounded) return this.#indexing;

		return new Promise((resolve) => {
			const cancel = this.host.clock.after(PATIENCE_MS, resolve);

			void this.#indexing.then(cancel).then(resolve);
		});
	}

	#sweep({ tracker }: Wiki): Promise<void> {
		this.#sweepsBegun++;

		return tracker.sweep();
	}

	#enter(state: EngineState): void {
		this.state = state;
		this.#notify();
	}

	#notify(): void {
		for (const listener of this.#listeners) listener();
	}
}

function unknownTool(name: string, caller: Caller): SparksError {
	return new SparksError(
		"not_found",
		`There is no tool "${clip(name)}". Choose one of the candidates.`,
		{ candidates: OPERATIONS.filter((each) => isOffered(each, caller)).map((each) => each.name) },
	);
}

function checkUsable(wiki: Wiki): void {
	const { problem } = wiki.tracker.profile;

	if (problem) throw problem;
	if (!wiki.exists) throw new SparksError("no_wiki", NO_WIKI);
}

/** A system error has a code such as EACCES. Anything else unforeseen is left to be called ours. */
function explainFailure(error: unknown): never {
	const code: unknown = typeof error === "object" && error && Reflect.get(error, "code");

	if (typeof code === "string" && /^E[A-Z]+$/.test(code)) {
		throw new SparksError(
			"io_error",
			`The disk refused: ${messageOf(error)}. Check the file and its permissions.`,
		);
	}

	throw error;
}
