import type { ChangeOrigin } from "../../changes/edit";

/** Another program, writing straight on disk. */
export const OUTSIDE: ChangeOrigin = { client: "outside", action: "outside" };

/** The person, renaming, deleting or editing properties in Obsidian. */
export const BY_HAND: ChangeOrigin = { client: "Obsidian", action: "by hand" };

/** The names under which the palette and the terminal call. */
const PERSON_CLIENTS: readonly string[] = [BY_HAND.client, "sparks"];

/** A client chooses its own name, and so only the action can be believed. */
export function isOutside({ action }: ChangeOrigin): boolean {
	return action === OUTSIDE.action;
}

export function isByHand({ action }: ChangeOrigin): boolean {
	return action === BY_HAND.action;
}

export function isByPerson({ client }: ChangeOrigin): boolean {
	return PERSON_CLIENTS.includes(client);
}
