import { closest, distance } from "fastest-levenshtein";

/** "Did you mean x? ", or nothing when no choice is near enough to have been meant. */
export function didYouMean(given: string, choices: readonly string[]): string {
	const typed = given.slice(0, 100).toLowerCase();
	const holder = choices.find((choice) => typed.length > 2 && choice.toLowerCase().includes(typed));
	const nearest = holder ?? closest(typed, choices);
	const isNear =
		holder !== undefined ||
		(choices.length > 0 && distance(typed, nearest) <= Math.ceil(typed.length / 3));

	return isNear ? `Did you mean ${nearest}? ` : "";
}
