import type * as z from "zod";
import type { Wiki } from "../wiki/wiki";

export type Access = "read" | "write";
export type ToolSet = "wiki" | "memory";

/** Who is asking. Every surface describes its user this way, and the same rules then apply. */
export interface Caller {
	/** Recorded with each change: a client's name, `Obsidian` or `sparks`. */
	readonly name: string;
	readonly access: Access;
	readonly toolSets: readonly ToolSet[];
	/** A model's context is small, so its results are cut to size and given a cursor. */
	readonly bounded: boolean;
}

/**
 * How current the manifest must be before an operation runs:
 * - `sweep` compares the whole vault with the disk;
 * - `watch` takes in what the watcher has reported;
 * - `own` is for an operation that sweeps by itself, as an ingest does once it holds the lock.
 */
export type Freshness = "sweep" | "watch" | "own";

/** One thing that Sparks can do. A command, a pane, an MCP tool and the CLI all run these. */
export interface Operation<Schema extends z.ZodObject = z.ZodObject, Result = unknown> {
	/** The tool's name, such as `sparks_lint`. */
	readonly name: string;
	readonly title: string;
	/** For a model choosing a tool. Detail belongs in the contract. */
	readonly description: string;
	readonly input: Schema;
	readonly set: ToolSet;
	/** The least access that lists it. */
	readonly access: Access;
	/** Whether this form of it writes, where `access` alone does not tell, as with a dry run. */
	writes?(input: z.output<Schema>): boolean;
	/** It can replace or remove text, rather than only add. */
	readonly destructive?: boolean;
	/** Under `git: ingest`, it commits all that its caller has changed so far. */
	readonly commits?: boolean;
	readonly freshness: Freshness;
	/** It also runs in a vault with no wiki, or with a broken profile. */
	readonly worksWithoutWiki?: boolean;
	/** A string result is Markdown. Any other is sent as JSON. */
	run(wiki: Wiki, input: z.output<Schema>, caller: Caller): Promise<Result> | Result;
	/** The result as yogirk/sparks spells it, which goes over a wire under `dialect: go`. */
	inGoDialect?(result: Result): unknown;
}

export function defineOperation<Schema extends z.ZodObject, Result>(
	operation: Operation<Schema, Result>,
): Operation<Schema, Result> {
	return operation;
}

/** Whether the caller may see an operation, or a prompt, at all. */
export function isOffered(
	{ set, access }: Pick<Operation, "set" | "access">,
	caller: Caller,
): boolean {
	return caller.toolSets.includes(set) && (access === "read" || caller.access === "write");
}

/** The person themselves, at the palette or a terminal. */
export function person(name: string): Caller {
	return { name, access: "write", toolSets: ["wiki", "memory"], bounded: false };
}
