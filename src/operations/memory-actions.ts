import { SparksError } from "../vault/errors";
import { firstThatFit } from "../vault/fitting";
import type { Caller } from "./operation";
import { budgetFor, cursorAt, positionOf, type Page, type PageRequest } from "./paging";

/** Set aside for what surrounds a list in a result. */
export const FRAME = 600;

/** How many results a search of memory gives, unless `limit` says otherwise. */
export const USUAL_MATCHES = 20;

type With<Input, Name extends keyof Input> = Input & {
	[Key in Name]-?: Exclude<Input[Key], undefined>;
};

/** The input of a tool with several actions, once it is known to have what this one needs. */
export function needing<Input extends { action: string }, Name extends keyof Input & string>(
	input: Input,
	...names: Name[]
): With<Input, Name> {
	if (hasAll(input, names)) return input;

	const missing = names.filter((name) => input[name] === undefined);

	throw lacking(input.action, missing.join(" and "));
}

export function lacking(action: string, wanted: string): SparksError {
	return new SparksError("invalid_input", `The action ${action} needs ${wanted}.`);
}

/**
 * One page of a ranked list, which has no key for a cursor to go on from.
 *
 * @param taken The characters that the rest of the result needs.
 */
export function rankedPage<Item, Shown>(
	ranked: readonly Item[],
	{ limit, cursor }: PageRequest,
	caller: Caller,
	present: (item: Item) => Shown,
	taken = 0,
): Page<Shown> {
	const start = positionOf(cursor);
	const wanted = ranked.slice(start, start + (limit ?? USUAL_MATCHES)).map(present);
	const fitting = firstThatFit(wanted, budgetFor(caller, limit) - FRAME - taken);
	const items = fitting.length > 0 ? fitting : wanted.slice(0, 1);
	const end = start + items.length;

	return {
		items,
		total: ranked.length,
		next_cursor: end < ranked.length ? cursorAt(end) : undefined,
	};
}

function hasAll<Input, Name extends keyof Input>(
	input: Input,
	names: readonly Name[],
): input is With<Input, Name> {
	return names.every((name) => input[name] !== undefined);
}
