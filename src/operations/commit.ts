import type * as z from "zod";
import type { Wiki } from "../wiki/wiki";
import type { Caller, Operation } from "./operation";

/** Runs an operation, and then makes the commit that the profile calls for, if any. */
export async function runAndCommit<Schema extends z.ZodObject, Result>(
	wiki: Wiki,
	operation: Operation<Schema, Result>,
	input: z.output<Schema>,
	caller: Caller,
): Promise<Result> {
	const mayWrite = operation.writes?.(input) ?? operation.access === "write";

	if (!mayWrite) return operation.run(wiki, input, caller);

	const [result, written] = await noticingWrites(wiki, caller, () =>
		operation.run(wiki, input, caller),
	);

	const isDue = operation.commits || (wiki.profile.git === "write" && written !== undefined);

	if (!isDue || hasCommitted(result)) return result;

	return { ...result, ...(await wiki.committer.commitIfWanted({ client: caller.name, written })) };
}

/** The work's result, and the last file that the caller changed meanwhile. */
async function noticingWrites<Result>(
	{ committer }: Wiki,
	caller: Caller,
	work: () => Promise<Result> | Result,
): Promise<[Result, string | undefined]> {
	let written: string | undefined;

	const stop = committer.watch(({ client, paths }) => {
		if (client === caller.name) [written] = paths;
	});

	try {
		return [await work(), written];
	} finally {
		stop();
	}
}

/** An operation with a message of its own, such as finalize, has made its commit already. */
function hasCommitted(result: unknown): boolean {
	return ["commit_sha", "commit_skipped"].some((key) => key in Object(result));
}
