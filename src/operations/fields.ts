import * as z from "zod";

const LONGEST_NAME = 2_000;

/** A path, a name or a line of text. Where it is optional, a blank one counts as not given. */
export function shortText(): z.ZodString {
	return z.string().trim().min(1).max(LONGEST_NAME);
}

export function positiveInteger(): z.ZodNumber {
	return z.number().int().min(1);
}

/** The arguments of every list. */
export const paging = {
	limit: positiveInteger().optional(),
	cursor: z.string().min(1).optional(),
};
