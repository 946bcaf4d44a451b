import { firstThatFit } from "../../vault/fitting";
import { clip } from "../../vault/wording";
import type { Learning } from "./learning";

const ROOM = 400;

/** Enough to choose a learning by, and of bounded size whatever a person has typed into it. */
export type Summary = Omit<Learning, "created">;

export function summaryOf(learning: Learning): Summary {
	return {
		name: learning.name,
		title: clip(learning.title),
		category: learning.category,
		project: clip(learning.project),
		description: clip(learning.description, ROOM),
		triggers: firstThatFit(learning.triggers, ROOM),
		confidence: clip(learning.confidence, 40),
		version: learning.version,
		updated: learning.updated && clip(learning.updated, 40),
		path: learning.path,
	};
}
