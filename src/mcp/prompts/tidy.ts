import { paragraphs, steps, type Prompt } from "./prompt";

export const tidy: Prompt = {
	name: "tidy",
	description: "Mend broken links, properties and neglected pages.",
	arguments: { path: "Only this page or folder" },
	set: "wiki",
	access: "write",
	topics: () => ["lint", "pages", "contradictions"],

	text: ({ path }) =>
		paragraphs(
			path
				? `Tidy ${path} in my wiki, and nothing else. Give it as the \`path\` of each lint.`
				: "Tidy my wiki.",
			steps(
				"Call `sparks_lint`. If it finds nothing, say so and stop.",
				"Call it with `fix` and `dry_run`, read the edits, and if they are right call it with `fix` alone.",
				"Take what is left by hand, errors first, and at most 20 pages in one sitting. Point a broken link at the page that was meant. Link an orphan from a page where the link helps a reader. Bring a stale or thin page up to date from its sources, and from nothing else.",
				"Lint again, and record what you did with `sparks_log`, under the action `lint`.",
			),
			"Keep my words. Ask me before you merge, rename or remove a page, and never make an empty page just to satisfy a link. End with the counts before and after, and what is left for me to decide.",
		),
};
