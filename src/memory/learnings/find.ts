import type { Memory } from "../memory";
import type { Learning } from "./learning";
import { listLearnings, named } from "./list";
import { ALL_PROJECTS, holdsIn } from "./project-name";
import { rankLearnings } from "./rank";

/** Below this share of the best score, a learning only mentions the subject. */
const WEAKEST = 0.4;

export interface Found {
	/** Best first. With no query, they are all that hold in the project, by path. */
	readonly matches: readonly Learning[];
	readonly weaker: readonly Learning[];
	/** When no project was named: those that have matches of their own. */
	readonly otherProjects: readonly string[];
}

export async function findLearnings(
	memory: Memory,
	project: string,
	query: string | undefined,
): Promise<Found> {
	const all = listLearnings(memory, project);
	const here = all.filter((each) => holdsIn(each, project));
	const elsewhere = project === ALL_PROJECTS ? all.filter((each) => !holdsIn(each)) : [];
	const others = await matching(memory, elsewhere, query);

	return {
		...(await matching(memory, here, query)),
		otherProjects: [...new Set(others.matches.map((each) => each.project))],
	};
}

async function matching(
	memory: Memory,
	learnings: readonly Learning[],
	query: string | undefined,
): Promise<Pick<Found, "matches" | "weaker">> {
	const exact = query === undefined ? learnings : named(learnings, query);

	if (query === undefined || exact.length > 0) return { matches: exact, weaker: [] };

	const ranked = await rankLearnings(memory, learnings, query);
	const least = WEAKEST * (ranked[0]?.score ?? 0);

	return {
		matches: ranked.filter(({ score }) => score >= least).map(({ learning }) => learning),
		weaker: ranked.filter(({ score }) => score < least).map(({ learning }) => learning),
	};
}
