import type { Section, SectionContext } from "./section";

export type SectionId = "lint" | "brief" | "inbox" | "changes" | "memory";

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
		id: "inbox",
		label: "Inbox",
		icon: "inbox",
		create: async (context) => new (await import("./inbox/inbox-section")).InboxSection(context),
	},
	{
		id: "changes",
		label: "Changes",
		icon: "history",
		create: async (context) =>
			new (await import("./changes/changes-section")).ChangesSection(context),
	},
	{
		id: "memory",
		label: "Memory",
		icon: "brain",
		create: async (context) => new (await import("./memory/memory-section")).MemorySection(context),
	},
];
