import type * as z from "zod";
import { SparksError } from "../vault/errors";
import type { Caller, Operation } from "./operation";

export function checkOffered({ name, set, access }: Operation, caller: Caller): void {
	if (!caller.toolSets.includes(set)) {
		throw new SparksError(
			"forbidden",
			`${name} is in the ${set} tool set, which this client has not been given.`,
		);
	}

	if (access === "write" && caller.access !== "write") throw readOnly(name);
}

/** For an operation that readers may use in some of its forms. */
export function checkForm<Schema extends z.ZodObject>(
	operation: Operation<Schema>,
	input: z.output<Schema>,
	caller: Caller,
): void {
	if (caller.access !== "write" && operation.writes?.(input))
		throw readOnly(`This form of ${operation.name}`);
}

/** For an operation that is in no catalogue, in case a surface should ever hand it to an agent. */
export function checkIsPerson({ bounded }: Caller, refusal: string): void {
	if (bounded) throw new SparksError("forbidden", refusal);
}

function readOnly(subject: string): SparksError {
	return new SparksError(
		"forbidden",
		`${subject} writes, and this client may only read. The person can give it write access.`,
	);
}
