import { inlineText } from "../../markdown/escape";
import type { Lesson } from "./learning";
import { digestOf, markOf, type Marks } from "./marks";
import { weave } from "./paragraphs";
import { tidyTriggers } from "./triggers";

const WORDED = ["title", "description"] as const;

/**
 * A learning with the changes that were made to a copy of it. What one side took out goes, and what
 * either added stays, so a paragraph that both rewrote is there in both wordings.
 *
 * @param lastShared What the two had in common before either changed.
 */
export function merged(own: Lesson, copy: Lesson, lastShared: Marks, today: string): Lesson {
	// A copy from an older branch lacks things because it never had them.
	const isBehind = copy.version < own.version && !lastShared.has(markOf("version", copy.version));
	const shared: Marks = isBehind ? new Set() : lastShared;

	const isNew = (field: "title" | "description" | "confidence", side: Lesson): boolean =>
		!shared.has(markOf(field, side[field]));

	const latest = (field: "title" | "description" | "confidence"): string =>
		(isNew(field, own) && !isNew(field, copy) ? own : copy)[field];

	const displaced = WORDED.filter((field) => isNew(field, own) && latest(field) !== own[field]).map(
		(field) => `Another ${field}: ${inlineText(own[field])}`,
	);

	const triggers = [...copy.triggers, ...own.triggers].filter(
		(each) =>
			!shared.has(markOf("trigger", each)) ||
			(copy.triggers.includes(each) && own.triggers.includes(each)),
	);

	const lesson = {
		category: own.category,
		title: latest("title"),
		description: latest("description"),
		confidence: latest("confidence"),
		triggers: tidyTriggers(triggers),
		content: [weave(copy.content, own.content, (mark) => !shared.has(mark)), ...displaced].join(
			"\n\n",
		),
		created: copy.created ?? own.created,
	};

	const isLike = (side: Lesson): boolean => digestOf({ ...side, ...lesson }) === digestOf(side);
	const [same] = [copy, own].filter(isLike).sort((a, b) => b.version - a.version);
	const version = Math.max(own.version, copy.version);

	return same
		? { ...same, ...lesson, version }
		: { ...lesson, updated: today, version: version + 1 };
}
