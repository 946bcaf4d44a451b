import { Manifest } from "../../manifest/manifest";
import { factsOf } from "../../manifest/note-facts";
import { parseNote } from "../../markdown/parse-note";
import { decodeText } from "../../markdown/text";
import { pacer } from "../../vault/scheduling";
import { LINT_CHECKS } from "../lint/checks";
import { unverifiedQuotes } from "../lint/checks/unverified-quotes";
import { HabitReader } from "../lint/habits/habits";
import type { Issue } from "../lint/issue";
import { runChecks, type LintSubject } from "../lint/run-checks";
import type { Wiki } from "../wiki";
import type { FileChange } from "./results";

/** By path, the findings that stand now, that the text after a change has, and the text before lacks. */
export async function newIssuesOf(
	wiki: Wiki,
	files: readonly FileChange[],
): Promise<Map<string, Issue[]>> {
	const standing = new Map<FileChange, readonly Issue[]>();
	const fresh = new Map<string, Issue[]>();

	for (const file of files.filter(({ kind, unshown }) => kind !== "deleted" && !unshown)) {
		const issues = await wiki.linter.issuesOf(file.path);

		if (issues.length > 0) standing.set(file, issues);
	}

	const gained = await gainedKeys(
		wiki,
		[...standing.keys()].filter(({ excerpt }) => !excerpt),
	);

	for (const [file, issues] of standing) {
		const isOnNewLine = await newLineTest(wiki, file);

		// Quotations are checked only on the real manifest, and an excerpt cannot be linted at all.
		const isNew = (issue: Issue): boolean =>
			file.excerpt || issue.check === unverifiedQuotes.name
				? isOnNewLine(issue.line)
				: gained.has(keyOf(issue));

		fresh.set(file.path, issues.filter(isNew));
	}

	return fresh;
}

/** Lines move, and so are no part of what a finding is. */
function keyOf({ path, check, target }: Omit<Issue, "fixable">): string {
	return JSON.stringify([path, check, target]);
}

/** Lints both texts of each file on a copy of the manifest. */
async function gainedKeys(wiki: Wiki, files: readonly FileChange[]): Promise<Set<string>> {
	if (files.length === 0) return new Set();

	const { layout, tracker } = wiki;
	const pace = pacer(wiki.host.clock);
	const promised = await wiki.ingests.promisedArchives();
	const image = await tracker.whileSteady(() => Promise.resolve(wiki.manifest.db.export()));
	const manifest = await Manifest.open(image, pace);

	try {
		const habits = await new HabitReader(manifest, layout, tracker.texts).read();
		const subject = { manifest, layout, habits, promised };
		const existing = files.filter(({ kind }) => kind !== "created");
		const after = await keysIn(subject, files, "after", pace);
		const before = new Set(await keysIn(subject, existing, "before", pace));

		return new Set(after.filter((key) => !before.has(key)));
	} finally {
		manifest.db.close();
	}
}

async function keysIn(
	subject: LintSubject,
	files: readonly FileChange[],
	side: "before" | "after",
	pace: () => Promise<void>,
): Promise<string[]> {
	const { manifest, layout } = subject;
	const ids: number[] = [];

	for (const { path, [side]: text } of files) {
		const record = manifest.files.get(path);

		if (!record) continue;

		const note = { path, role: record.role, text, metadata: parseNote(text) };

		manifest.setContent(record, await factsOf(note, layout));
		ids.push(record.id);
		await pace();
	}

	const found = await runChecks(LINT_CHECKS, subject, ids, pace);

	return [...found.values()].flat().map(({ issue }) => keyOf(issue));
}

/** Gives a test of whether a line of the file, as it is now, is one that the change wrote. */
async function newLineTest(
	{ host }: Wiki,
	{ path, before, after }: FileChange,
): Promise<(line: number) => boolean> {
	const linesOf = (text: string): string[] => text.split(/\r?\n/);
	const now = linesOf(decodeText((await host.files.read(path)) ?? new Uint8Array()).text);
	const [was, became] = [new Set(linesOf(before)), new Set(linesOf(after))];

	return (line) => became.has(now[line - 1] ?? "") && !was.has(now[line - 1] ?? "");
}
