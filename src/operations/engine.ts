import type * as z from "zod";
import type { Host } from "../vault/host";
import type { Caller, Operation } from "./operation";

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

	/** As `run`, for a name and arguments that came over a wire. */
	call(name: string, input: unknown, caller: Caller): Promise<unknown>;

	/** Reports progress, and any change that could alter an answer, until the result is called. */
	subscribe(listener: () => void): () => void;

	/** Finishes the change in hand, refuses further calls, and saves the manifest. */
	close(): Promise<void>;
}

/** Starts indexing at once, in slices. Calls made meanwhile wait for it. */
export declare function createEngine(host: Host): Engine;
