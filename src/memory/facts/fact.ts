export const FACT_LIMITS = { key: 256, value: 1_200 } as const;

export interface Fact {
	readonly id: string;
	readonly key: string;
	readonly value: string;
	/** When Sparks last wrote it. Absent for a fact that was typed by hand. */
	readonly updated?: string;
	readonly path: string;
}

/** A fact as a list item, on one line. */
export function lineOf({ key, value }: Pick<Fact, "key" | "value">): string {
	return `- ${key}: ${value.replace(/\s+/g, " ")}`;
}
