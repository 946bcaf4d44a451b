import { stemOf } from "../../search/stems";
import { isOverlay, tokensOf } from "../../search/words";
import { fold } from "../../vault/paths";

export function oneLine(text: string): string {
	return text.replace(/[\s\x85]+/g, " ").trim();
}

/** Each once, in the order given. A comma always separates, as it does in a skill. */
export function tidyTriggers(given: readonly string[]): string[] {
	const distinct = new Map<string, string>();

	for (const trigger of given.flatMap((list) => list.split(/[,，、\n]/)).map(oneLine)) {
		if (trigger && !distinct.has(fold(trigger))) distinct.set(fold(trigger), trigger);
	}

	return [...distinct.values()];
}

/** Gives those triggers whose words stand in the text in a row, in any case and inflection. */
export function triggerMatcher(text: string): (triggers: readonly string[]) => string[] {
	const stems = stemsOf(text);

	// A trigger such as `??` has no words.
	const isIn = (trigger: string): boolean =>
		/[\p{L}\p{N}]/u.test(trigger) ? stems.includes(stemsOf(trigger)) : text.includes(trigger);

	return (triggers) => triggers.filter(isIn);
}

function stemsOf(text: string): string {
	const words = tokensOf(text).filter((token) => !isOverlay(token));

	return ` ${words.map((word) => stemOf(word.text)).join(" ")} `;
}
