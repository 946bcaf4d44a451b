import { oneLine } from "../../markdown/text";
import { isOverlay, tokensOf } from "../../search/words";
import { fold } from "../../vault/paths";
import { asStems, patternMatcher } from "./patterns";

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
	const holds = patternMatcher(text, stemsOf(text));

	return (triggers) => triggers.filter((trigger) => holds(patternOf(trigger)));
}

/** What to look for, which a hook works out once and keeps. A trigger such as `??` has no words. */
export function patternOf(trigger: string): string {
	return /[\p{L}\p{N}]/u.test(trigger) ? stemsOf(trigger) : trigger;
}

export function stemsOf(text: string): string {
	const words = tokensOf(text).filter((token) => !isOverlay(token));

	return asStems(words.map((word) => word.text));
}
