import { DAY, localTimestamp } from "../../vault/calendar";
import { largestThatFits, sizeOf } from "../../vault/fitting";
import { clip } from "../../vault/wording";
import { openTasks } from "../tasks/tasks";
import type { Wiki } from "../wiki";
import { dueForReview, seedsAmong } from "./attention";
import { needsYou } from "./needs-you";
import { recentLog, recentPages, recentSources } from "./recent";
import type { Brief } from "./results";

const FIRST_TASKS = 5;

/** No item is shorter, so no more than this many could fit. */
const SHORTEST_ITEM = 10;
const LONGEST_LOG_ENTRY = 500;

export interface BriefRequest {
	readonly days: number;
	/** The most items in each list. */
	readonly limit: number;
	/** The most characters that the result may take. */
	readonly budget: number;
}

/** When all does not fit, every list is cut to the same length, so that none crowds out another. */
export async function briefOf(wiki: Wiki, { days, limit, budget }: BriefRequest): Promise<Brief> {
	const whole = await wholeBrief(wiki, days);

	if (budget === Infinity) return shortened(whole, limit, Infinity);

	const withLength = (length: number): Brief => shortened(whole, length, LONGEST_LOG_ENTRY);
	const most = Math.min(limit, budget / SHORTEST_ITEM);

	return withLength(largestThatFits(most, (length) => sizeOf(withLength(length)) <= budget));
}

async function wholeBrief(wiki: Wiki, days: number): Promise<Brief> {
	const { clock, vault } = wiki.host;
	const since = Math.max(0, clock.now() - days * DAY);
	const issues = (await wiki.linter.current()).all();
	const tasks = await openTasks(wiki);

	const flagged = (check: string): string[] => [
		...new Set(issues.filter((issue) => issue.check === check).map(({ path }) => path)),
	];

	const recent = {
		log_entries: await recentLog(wiki, since),
		new_raw: recentSources(wiki, since),
		updated_wiki: recentPages(wiki, since),
	};

	const revisit = {
		stale: flagged("stale-pages"),
		seed_orphans: seedsAmong(wiki, flagged("orphans")),
		thin: flagged("thin-pages"),
		due: dueForReview(wiki),
	};

	const { inbox_pending, ...needs } = await needsYou(wiki, issues);

	return {
		vault_root: vault.root,
		window: { days, since: localTimestamp(clock, since), now: localTimestamp(clock) },
		log: wiki.profile.log,
		...recent,
		revisit,
		tasks: {
			open: tasks.length,
			first:
				tasks.length > 0 ? tasks.slice(0, FIRST_TASKS).map(({ text }) => clip(text)) : undefined,
			path: wiki.layout.tasks,
			items: tasks.map(({ text, line }) => ({ text: clip(text), line })),
		},
		needs_you: { inbox_pending, ...needs },
		totals: lengthsOf({ ...recent, ...revisit, ...needs, tasks }),
	};
}

function lengthsOf<Name extends string>(
	lists: Record<Name, readonly unknown[]>,
): Record<Name, number> {
	const lengths = Object.entries<readonly unknown[]>(lists).map(([name, list]) => [
		name,
		list.length,
	]);

	return Object.fromEntries(lengths) as Record<Name, number>;
}

function shortened(brief: Brief, length: number, entryLength: number): Brief {
	const cut = <Part extends object>(part: Part): Part =>
		Object.fromEntries(
			Object.entries(part).map(([name, value]) => [
				name,
				Array.isArray(value) ? value.slice(0, length) : value,
			]),
		) as Part;

	const short = cut(brief);

	return {
		...short,
		log_entries: short.log_entries.map((entry) => ({
			...entry,
			text: clip(entry.text, entryLength),
		})),
		revisit: cut(brief.revisit),
		tasks: { ...cut(brief.tasks), first: brief.tasks.first },
		needs_you: cut(brief.needs_you),
	};
}
