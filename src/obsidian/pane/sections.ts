import type { Section, SectionContext } from "./section";

export type SectionId = "lint" | "brief" | "changes";

export interface SectionKind {
	readonly id: SectionId;
	readonly label: string;
	readonly icon: string;
	/** A section brings in the operations, so its code is imported only once the engine is up. */
	create(context: SectionContext): Promise<Section>;
}

/** In the order of their tabs. */
export const SECTIONS: readonly SectionKind[] = [
	{
		id: "lint",
		label: "Lint",
		icon: "list-checks",
		create: async (context) => new (await import("./lint/lint-section")).LintSection(context),
	},
	{
		id: "brief",
		label: "Brief",
		icon: "newspaper",
		create: async (context) => new (await import("./brief/brief-section")).BriefSection(context),
	},
	{
		id: "changes",
		label: "Changes",
		icon: "history",
		create: async (context) =>
			new (await import("./changes/changes-section")).ChangesSection(context),
	},
];
