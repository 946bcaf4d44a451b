import { dateOfProperty } from "../../markdown/dates";
import { oneLine } from "../../markdown/text";
import { asName } from "./names";
import { tidyTriggers } from "./triggers";

export const CONFIDENCES = ["low", "medium", "high"] as const;
export const USUAL_CONFIDENCE = "medium";

/** What a learning says, wherever it is kept. */
export interface Lesson {
	readonly title: string;
	readonly category: string;
	readonly triggers: readonly string[];
	/** When to use it. */
	readonly description: string;
	readonly confidence: string;
	readonly created?: string;
	readonly updated?: string;
	readonly version: number;
	/** Markdown with LF endings, and no blank lines around it. */
	readonly content: string;
}

/** A learning in the vault, as the manifest knows it. */
export interface Learning extends Omit<Lesson, "content"> {
	/** The note's name in kebab case. Two projects may use the same one. */
	readonly name: string;
	readonly path: string;
	/** A project's name, or `all`. */
	readonly project: string;
}

/** Any note among the learnings is one, so every property that a person leaves out has a default. */
export function fromProperties(
	stem: string,
	valuesOf: (key: string) => readonly string[],
): Omit<Lesson, "content"> {
	const text = (key: string): string => oneLine(valuesOf(key).join(", "));
	const date = (key: string): string | undefined =>
		dateOfProperty(text(key)) ?? (text(key) || undefined);
	const title = text("title") || stem;
	const prefix = /^([a-z]+)-/.exec(stem)?.[1];

	return {
		title,
		category: asName(text("category") || (prefix ?? "other")),
		triggers: tidyTriggers(valuesOf("triggers")),
		description: text("description") || descriptionFor(title),
		confidence: text("confidence").toLowerCase() || USUAL_CONFIDENCE,
		created: date("created"),
		updated: date("updated"),
		version: versionFrom(text("version")),
	};
}

export function descriptionFor(subject: string): string {
	return `Use when this comes up: ${subject}`;
}

function versionFrom(text: string): number {
	return Math.max(1, Number(/\d{1,9}/.exec(text)?.[0] ?? 1));
}
