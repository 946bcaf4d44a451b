import { fold } from "../../vault/paths";

/** The first of each that differ in more than case and spacing. */
export function distinct<T>(items: readonly T[], textOf: (item: T) => string): T[] {
	const seen = new Set<string>();

	return items.filter((item) => {
		const key = sameTextKey(textOf(item));

		return !seen.has(key) && seen.add(key);
	});
}

export function sameTextKey(text: string): string {
	return fold(text).replace(/\s+/g, " ");
}
