import type { Database } from "../../manifest/database";
import type { Manifest } from "../../manifest/manifest";
import type { NameIndex } from "../../manifest/name-index";
import type { SeenTexts } from "../../manifest/seen-texts";
import type { Layout, Role } from "../../vault/layout";
import { fileKey, linkKey, resolveLink } from "../../vault/link-resolver";
import { clip } from "../../vault/wording";
import type { Fix } from "../fixes/fix";
import type { QuoteChecker } from "../quotes/quote-checker";
import type { Check, Finding, LintContext } from "./check";
import type { Entry } from "./findings";
import type { Habits } from "./habits/habits";
import type { Issue } from "./issue";
import { type FindingName, switchesOff } from "./lint-off";

/** Small enough that no query on a batch holds up typing. */
export const BATCH_FILES = 500;

/** What the checks look at. The manifest must hold still while they do. */
export interface LintSubject {
	readonly manifest: Manifest;
	readonly layout: Layout;
	readonly habits: Habits;
	/** The archives that the open ingest is going to write. */
	readonly promised: readonly string[];
	readonly quotes?: QuoteChecker;
	readonly texts?: SeenTexts;
}

/** An issue, with the fix that its check offers and that nothing has tried yet. */
export interface Found extends Omit<Entry, "issue" | "hasFix"> {
	readonly issue: Omit<Issue, "fixable">;
	readonly fix: Fix | undefined;
	readonly fixNeedsAsking: boolean;
}

/** What those checks that are switched on find in each of one batch of files. */
export async function runChecks(
	checks: readonly Check[],
	subject: LintSubject,
	ids: readonly number[],
	pace: () => Promise<void>,
): Promise<Map<number, Found[]>> {
	const context = contextOf(subject, pace);
	const found = new Map(ids.map((id) => [id, [] as Found[]]));

	select(context, ids);

	const isOff = switchedOff(context.db);

	for (const check of checks) {
		if (context.layout.profile.checks_off.includes(check.name)) continue;

		for (const finding of await check.find(context)) {
			if (!isOff(finding.file, { check: check.name, target: finding.target })) {
				found.get(finding.file)?.push(foundBy(check, finding, context));
			}
		}

		await pace();
	}

	return found;
}

function foundBy(check: Check, finding: Finding, { files }: LintContext): Found {
	const { file, line, message, target, candidates, meant, cause, fix } = finding;
	const { path = "", role = "other" } = files.withId(file) ?? {};

	return {
		issue: {
			check: check.name,
			path,
			line,
			severity: finding.severity ?? check.severity,
			message,
			target: target && clip(target, 400),
			candidates,
		},
		cause,
		withholds: meant === undefined || meant === path ? undefined : `${role}:${meant}`,
		wants: check.wantsLinkFrom && `${check.wantsLinkFrom}:${path}`,
		fix,
		fixNeedsAsking: finding.fixNeedsAsking ?? false,
	};
}

function select({ db, files }: LintContext, ids: readonly number[]): void {
	const byRole = new Map<Role, number[]>();

	for (const id of ids) {
		const role = files.withId(id)?.role ?? "other";

		if (role === "other" || role === "ignored") continue;
		if (!byRole.has(role)) byRole.set(role, []);
		byRole.get(role)?.push(id);
	}

	db.run("DELETE FROM linted");

	for (const [role, own] of byRole) {
		db.run("INSERT INTO linted SELECT value, ? FROM json_each(?)", role, JSON.stringify(own));
	}

	db.run(
		"UPDATE linted SET role = 'generated' WHERE id IN (SELECT file FROM notes INDEXED BY generated_notes WHERE generated)",
	);
}

function switchedOff(db: Database): (file: number, finding: FindingName) => boolean {
	const rows = db.rows<{ file: number; value: string }>(
		`SELECT file, value FROM properties INDEXED BY properties_turning_lint_off
		WHERE key = 'lint_off' AND value IS NOT NULL AND +file IN (SELECT id FROM linted)`,
	);

	const names = new Map<number, string[]>();

	for (const { file, value } of rows) {
		names.set(file, [...(names.get(file) ?? []), value]);
	}

	return (file, finding) => names.get(file)?.some((value) => switchesOff(value, finding)) ?? false;
}

function contextOf(subject: LintSubject, pace: () => Promise<void>): LintContext {
	const { manifest, layout, habits, promised, quotes, texts } = subject;
	const { db, files, links } = manifest;
	const names = (): Promise<NameIndex> => manifest.names(pace);

	const isPromised = (target: string, from: number): boolean => {
		const candidates = promised.filter((path) => fileKey(path) === linkKey(target));

		return (
			candidates.length > 0 &&
			resolveLink(target, files.withId(from)?.path ?? "", candidates) !== undefined
		);
	};

	return { db, files, layout, prefixes: links.prefixes, habits, names, isPromised, quotes, texts };
}
