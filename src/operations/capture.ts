import * as z from "zod";
import { Writer } from "../changes/writer";
import type { Host } from "../vault/host";
import { ProfileLoader } from "../vault/profile-loader";
import { captureInto, type CaptureRequest, type CaptureResult } from "../wiki/capture/capture";
import { parseArguments } from "./arguments";
import { type Caller, defineOperation } from "./operation";
import { checkIsPerson } from "./permission";

const NOT_FOR_AGENTS = "Only the person writes the inbox.";

/** The inbox is the person's alone, so this is not in the catalogue of tools. */
export const capture = defineOperation({
	name: "sparks_capture",
	title: "Capture",
	description: "Add one entry to the inbox.",
	input: z.strictObject({
		text: z.string().regex(/[^\s\p{Cc}]/u, "must hold something to capture"),
		time: z.number().optional(),
		retry: z.boolean().optional(),
	}),
	set: "wiki",
	access: "write",
	freshness: "watch",

	run(wiki, input, caller) {
		checkIsPerson(caller, NOT_FOR_AGENTS);

		return captureInto(wiki, input, caller.name);
	},
});

/** Whether an agent could follow a link to this file. */
export const reach = defineOperation({
	name: "sparks_reach",
	title: "Reach",
	description: "Whether agents may read a file.",
	input: z.strictObject({ path: z.string() }),
	set: "wiki",
	access: "read",
	freshness: "watch",
	run: ({ layout }, { path }) => layout.isReachable(path),
});

/**
 * As `capture`, for the time that an engine spends indexing. It takes the lock like any other
 * writer. Undefined, with nothing written, where only the index can tell which note is the inbox.
 */
export async function captureUnindexed(
	host: Host,
	request: CaptureRequest,
	caller: Caller,
): Promise<CaptureResult | undefined> {
	checkIsPerson(caller, NOT_FOR_AGENTS);

	const input = parseArguments(capture, request);
	const loader = new ProfileLoader(host.files);

	await loader.refresh();

	const { declared, partial, problem, layout } = loader.current;

	if (!declared || problem || (partial && !partial.inbox)) return undefined;

	const writer = new Writer(host, () => Promise.resolve());

	return captureInto({ host, writer, profile: layout.profile }, input, caller.name);
}
