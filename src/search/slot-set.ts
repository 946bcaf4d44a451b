/** Some of the corpus's notes: a 1 at the slot of each. */
export type SlotSet = Uint8Array;

export function setOf(slotCount: number, ...lists: readonly (readonly number[])[]): SlotSet {
	const set = new Uint8Array(slotCount);

	for (const slots of lists) for (const slot of slots) set[slot] = 1;

	return set;
}

export function inAll([first, ...rest]: readonly [SlotSet, ...SlotSet[]]): SlotSet {
	return rest.reduce((all, set) => all.map((has, slot) => has & (set[slot] ?? 0)), first);
}

export function inAny([first, ...rest]: readonly [SlotSet, ...SlotSet[]]): SlotSet {
	return rest.reduce((any, set) => any.map((has, slot) => has | (set[slot] ?? 0)), first);
}

export function slotsOf(set: SlotSet): number[] {
	const slots: number[] = [];

	for (let slot = 0; slot < set.length; slot++) if (set[slot]) slots.push(slot);

	return slots;
}
