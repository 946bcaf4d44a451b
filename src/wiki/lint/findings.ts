import type { Role } from "../../vault/layout";
import { compareText } from "../../vault/paths";
import { countedOnce } from "./causes";
import type { Grouping } from "./grouping";
import type { Issue } from "./issue";

/** Orders issues by check, path and line, and tells one from another. A cursor holds such a key. */
export function issueKey({ check, path, line, target, message }: Omit<Issue, "fixable">): string {
	return [check, path, String(line).padStart(9, "0"), (target ?? message).slice(0, 200)].join("\0");
}

/** A link from some file of this role to that path. */
export type InboundLink = `${Role}:${string}`;

/** An issue, and what relates it to others. */
export interface Entry {
	readonly issue: Issue;
	readonly cause?: Grouping;
	/** Whether fixing its cause would mend it. That may do more than a plain fix dares to. */
	readonly hasFix: boolean;
	/** The link that would stand if it were mended. */
	readonly withholds?: InboundLink;
	/** The link for want of which it is reported. It is no issue while another withholds that. */
	readonly wants?: InboundLink;
}

interface FileEntries {
	readonly path: string;
	entries: readonly Entry[];
}

interface View {
	readonly entries: readonly Entry[];
	readonly issues: readonly Issue[];
	readonly counts: ReadonlyMap<string, number>;
}

/** The issues that stand, kept by file so that an edit replaces only its own. */
export class Findings {
	readonly #byFile = new Map<number, FileEntries>();
	/** Kept from one sort to the next, which then has little to do. */
	#files: FileEntries[] = [];
	#view: View | undefined;

	/** Those that an edit of this file could mend, and that are its own. */
	of(file: number): Issue[] {
		return (this.#byFile.get(file)?.entries ?? [])
			.filter(({ wants, cause }) => !wants && !cause?.countsOnce)
			.map(({ issue }) => issue);
	}

	countOf(check: string): number {
		return this.#current().counts.get(check) ?? 0;
	}

	all(): readonly Issue[] {
		return this.#current().issues;
	}

	/** In the order of `all`, and with each of those that count once. */
	entries(): readonly Entry[] {
		return this.#current().entries;
	}

	replace(file: number, entries: readonly Entry[]): void {
		const earlier = this.#byFile.get(file);
		const [first] = entries;

		if (!earlier && !first) return;
		if (earlier) earlier.entries = inOrder(entries);

		if (!first) this.#byFile.delete(file);
		else if (!earlier) this.#add(file, { path: first.issue.path, entries: inOrder(entries) });

		this.#view = undefined;
	}

	#add(file: number, own: FileEntries): void {
		this.#byFile.set(file, own);
		this.#files.push(own);
	}

	#current(): View {
		if (this.#view) return this.#view;

		const entries = this.#standing();
		const issues = countedOnce(entries).map(({ issue }) => issue);
		const counts = new Map<string, number>();

		for (const { check } of issues) counts.set(check, (counts.get(check) ?? 0) + 1);

		return (this.#view = { entries, issues, counts });
	}

	/** Each file's entries are in order already, so only the files and the checks need sorting. */
	#standing(): Entry[] {
		this.#files = this.#files
			.filter(({ entries }) => entries.length > 0)
			.sort((a, b) => compareText(a.path, b.path));

		const withheld = new Set<InboundLink>();
		const byCheck = new Map<string, Entry[]>();

		for (const { entries } of this.#files) {
			for (const entry of entries) {
				const ofCheck = byCheck.get(entry.issue.check);

				if (ofCheck) ofCheck.push(entry);
				else byCheck.set(entry.issue.check, [entry]);

				if (entry.withholds) withheld.add(entry.withholds);
			}
		}

		return ([] as Entry[])
			.concat(...[...byCheck.keys()].sort().map((check) => byCheck.get(check) ?? []))
			.filter(({ wants }) => !wants || !withheld.has(wants));
	}
}

/** The same link twice on one line is one issue. */
function inOrder(entries: readonly Entry[]): readonly Entry[] {
	if (entries.length === 1) return entries;

	const byKey = new Map(entries.map((entry) => [issueKey(entry.issue), entry]));

	return [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, entry]) => entry);
}
