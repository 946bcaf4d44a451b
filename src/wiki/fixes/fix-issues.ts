import { Draft } from "../../changes/draft";
import type { Edit } from "../../changes/edit";
import { keptLines } from "../../markdown/kept-text";
import { compareText } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import { issueKey } from "../lint/findings";
import type { LintScope } from "../lint/lint";
import { callerGuards } from "../pages/guards";
import type { Wiki } from "../wiki";
import { applyFixes } from "./apply-fixes";
import { FIX_STAGES } from "./fix";
import { fixedLinesOf } from "./fixed-lines";
import { keepStale } from "./keep-stale";
import { Rehearsal } from "./rehearsal";
import type { FixedLines, FixReport } from "./results";

export interface FixRequest {
	readonly client: string;
	readonly action: string;
	readonly scope: LintScope;
	readonly dryRun: boolean;
	/** Plans more edits on top of the fixes, and answers how many things they mend. */
	readonly thenPlan?: (draft: Draft) => Promise<number>;
}

interface Planned {
	readonly fixed: number;
	readonly kept: number;
	readonly edits: readonly Edit[];
}

/** Applies every fix that the checks offer within a scope, as one change. */
export async function fixIssues(wiki: Wiki, request: FixRequest): Promise<FixReport> {
	const { client, action, dryRun } = request;

	if (dryRun) {
		return {
			...(await report(wiki, await plan(wiki, new Draft(wiki.host.files), request))),
			dry_run: true,
		};
	}

	const { result } = await wiki.writer.apply({
		client,
		action,
		guards: callerGuards(wiki),

		async plan(draft) {
			// Open editors have just been saved, and another writer may have held the lock.
			await wiki.tracker.sweep();

			const planned = await plan(wiki, draft, request);

			draft.group = await wiki.ingests.openGroup();
			await keepStale(wiki.manifest, planned.edits);

			return planned;
		},
	});

	return report(wiki, result);
}

async function plan(wiki: Wiki, draft: Draft, { scope, thenPlan }: FixRequest): Promise<Planned> {
	const rehearsal = await Rehearsal.open(wiki, scope, draft);
	const pace = pacer(wiki.host.clock);
	let fixed = 0;
	let kept = 0;

	try {
		// A line names what stands there now, and would name something else after a first stage.
		for (const kinds of scope.line === undefined ? FIX_STAGES : [FIX_STAGES.flat()]) {
			for (const [path, offers] of await rehearsal.offers()) {
				const due = offers.filter(({ fix }) => fix && kinds.includes(fix.kind));
				if (due.length === 0) continue;

				const before = (await draft.readText(path)) ?? "";
				const isKept = keptLines(before);
				const free = due.flatMap(({ fix, issue }) => (fix && !isKept(issue.line) ? [fix] : []));

				const { text, applied } = applyFixes(before, free);
				const done = new Set(applied);
				const mended = offers.filter(({ fix }) => fix && done.has(fix));

				if (mended.length > 0) await rehearsal.write(path, text);

				// The same link twice on one line is one issue.
				fixed += new Set(mended.map(({ issue }) => issueKey(issue))).size;
				kept += due.length - free.length;
				await pace();
			}
		}
	} finally {
		rehearsal.close();
	}

	fixed += (await thenPlan?.(draft)) ?? 0;

	return { fixed, kept, edits: draft.edits };
}

async function report({ host }: Wiki, { fixed, kept, edits }: Planned): Promise<FixReport> {
	const pace = pacer(host.clock);
	const lines: FixedLines[][] = [];

	for (const edit of [...edits].sort((a, b) => compareText(a.path, b.path))) {
		lines.push(fixedLinesOf(edit));
		await pace();
	}

	return {
		fixed,
		fixed_files: edits.length,
		edits: lines.flat(),
		left_in_kept_text: kept || undefined,
	};
}
