import { stemOf } from "../../../vault/paths";
import { LINT_CHECKS } from "../../../wiki/lint/checks";
import type { Ignored } from "../../../wiki/lint/ignore";
import { findingIn, switchesOff } from "../../../wiki/lint/lint-off";
import { type Group, groupOf } from "../group";

/** What each note's `lint_off` holds, whoever wrote it there. */
export function ignoredGroup(all: readonly Ignored[], restore: (each: Ignored) => void): Group {
	return groupOf({ key: "lint/ignored", title: "Ignored", minor: true }, all, (ignored) => ({
		key: `${ignored.path}\0${ignored.item}`,
		place: ignored,
		icon: { id: "eye-off" },
		title: stemOf(ignored.path),
		detail: inWords(ignored.item),
		action: { label: "Restore", key: "r", run: () => restore(ignored) },
	}));
}

function inWords(item: string): string {
	const target = findingIn(item)?.target;
	const checks = LINT_CHECKS.filter(({ name }) => switchesOff(item, { check: name }));
	const titles = checks.map(({ title }) => title).join(", ");

	if (checks.length === 0) return `${item}, which is no check`;
	if (checks.length === LINT_CHECKS.length) return "Every check";

	return target ? `${titles}: ${target}` : titles;
}
