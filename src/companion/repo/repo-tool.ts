import * as z from "zod";
import { paging, positiveInteger, shortText } from "../../operations/fields";
import { defineOperation } from "../../operations/operation";
import { SparksError } from "../../vault/errors";

const LONGEST_QUERY = 10_000;

/** Listed by `sparks serve` alone. It is in no engine's catalogue, since it needs no vault. */
export const repoTool = defineOperation({
	name: "sparks_repo",
	title: "Look at the repository",
	description:
		"The code repository you are in. tree: its files. symbols: definitions by name (TS, JS, Python, Go, Rust). similar: code that shares words with query. path narrows each.",
	input: z.strictObject({
		action: z.enum(["tree", "symbols", "similar"]),
		query: z.string().trim().min(1).max(LONGEST_QUERY).optional(),
		path: shortText().optional(),
		depth: positiveInteger().optional(),
		...paging,
	}),
	set: "memory",
	access: "read",
	freshness: "own",

	run(): never {
		throw new SparksError("forbidden", "sparks_repo comes only through the sparks command.");
	},
});

export type RepoRequest = z.output<typeof repoTool.input>;
