// How `npm start` words what it finds.
import { styleText } from "node:util";
import { count } from "../../src/vault/wording";
import type { LintResult } from "../../src/wiki/lint/issue";
import type { StatusResult } from "../../src/wiki/status";

/** Past this many, the count for each check says more than a list would. */
const LISTED_ISSUES = 5;
const INDENT = " ".repeat(12);

export function say(text: string): void {
	console.log(text);
}

export function heading(text: string): void {
	const styled = process.stdout.isTTY && process.stdout.hasColors();

	say(`\n${styled ? styleText("bold", text) : text}`);
}

/** A label, with its lines in a column beside it. */
export function row(label: string, ...lines: string[]): void {
	say(`  ${label}`.padEnd(INDENT.length) + lines.join(`\n${INDENT}`));
}

export function showHealth(status: StatusResult): void {
	const types = Object.entries(status.pages_by_type).map(([type, pages]) => `${pages} ${type}`);
	const captures = count(status.inbox_pending, "capture");

	row("Pages", `${status.pages}${types.length > 0 ? ` (${types.join(", ")})` : ""}`);
	row("Waiting", `${captures} in ${status.inbox}, and ${count(status.sources_pending, "source")}`);
	for (const warning of status.warnings) row("Warning", warning);
}

export function showIssues({ issues, counts, total }: LintResult): void {
	const details =
		total <= LISTED_ISSUES
			? issues.flatMap(({ path, line, message }) => [`${path}:${line}`, `  ${message}`])
			: Object.entries(counts)
					.filter(([, found]) => found > 0)
					.map(([check, found]) => `${String(found).padStart(String(total).length)} ${check}`);

	row("Lint", total === 0 ? "No issues" : count(total, "issue"), ...details);
}

export function showSteps(steps: readonly string[]): void {
	heading("Next");
	steps.forEach((step, index) => say(`  ${index + 1}. ${step}`));
}
