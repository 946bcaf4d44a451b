import { setIcon } from "obsidian";
import { capitalised } from "../vault/wording";
import type { Issue, Severity } from "../wiki/lint/issue";

/** Each has a shape and a name of its own, so that colour is never the only sign. */
export const SEVERITIES: Record<Severity, { icon: string; name: string }> = {
	error: { icon: "circle-x", name: "Error" },
	warning: { icon: "triangle-alert", name: "Warning" },
	info: { icon: "info", name: "Suggestion" },
};

export function gravestOf(issues: readonly Issue[]): Severity {
	const has = (wanted: Severity): boolean => issues.some(({ severity }) => severity === wanted);

	return (["error", "warning"] as const).find(has) ?? "info";
}

export function severityIcon(severity: Severity, cls: string): HTMLElement {
	const { icon, name } = SEVERITIES[severity];
	const el = createSpan({
		cls: [cls, `mod-${severity}`],
		attr: { role: "img", "aria-label": name },
	});

	setIcon(el, icon);

	return el;
}

/** Lint words a message to follow `path:line:`. Here it stands alone. */
export function sentenceOf({ message }: Issue): string {
	return capitalised(message);
}

export function spoken(issue: Issue): string {
	return `${SEVERITIES[issue.severity].name}: ${sentenceOf(issue)}`;
}
