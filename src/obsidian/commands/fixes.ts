import { Notice } from "obsidian";
import { format } from "../../operations/format";
import { lint } from "../../operations/lint";
import { count } from "../../vault/wording";
import { FixModal, type FixJob } from "../modals/fixes/fix-modal";
import { openOnce } from "../modals/open-modals";
import { PERSON, type Workbench } from "../person";

export interface IssueFilter {
	readonly check?: string;
	readonly path?: string;
	readonly line?: number;
}

export function fixIssues({ app, engine }: Workbench, filter: IssueFilter = {}): Promise<void> {
	return preview(app, {
		title: "Fix lint findings",
		run: (dry_run) => engine.run(lint, { ...filter, fix: true, dry_run, limit: 1 }, PERSON),
	});
}

export function tidyProperties({ app, engine }: Workbench): Promise<void> {
	return preview(app, {
		title: "Tidy properties",
		run: (dry_run) => engine.run(format, { fix: true, dry_run, limit: 1 }, PERSON),
	});
}

function preview(app: Workbench["app"], job: FixJob): Promise<void> {
	return openOnce("fixes", async () => {
		const plan = await job.run(true);

		if (plan.edits?.length) return new FixModal(app, job, plan).open();

		const left = count(plan.total, "issue needs", "issues need");

		new Notice(
			plan.total > 0
				? `Nothing can be fixed safely. ${left} you or your agent.`
				: "Nothing to fix.",
		);
	});
}
