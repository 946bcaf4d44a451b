import { compareText } from "../../vault/paths";
import type { Issue } from "./issue";

/** Orders issues by check, path and line, and tells one from another. A cursor holds such a key. */
export function issueKey({ check, path, line, target, message }: Omit<Issue, "fixable">): string {
	return [check, path, String(line).padStart(9, "0"), (target ?? message).slice(0, 200)].join("\0");
}

/** The issues that stand, kept by file so that an edit replaces only its own. */
export class Findings {
	readonly #byFile = new Map<number, readonly Issue[]>();
	readonly #counts = new Map<string, number>();
	#sorted: readonly Issue[] | undefined;

	of(file: number): readonly Issue[] {
		return this.#byFile.get(file) ?? [];
	}

	countOf(check: string): number {
		return this.#counts.get(check) ?? 0;
	}

	all(): readonly Issue[] {
		return (this.#sorted ??= this.#sort());
	}

	replace(file: number, issues: readonly Issue[]): void {
		const earlier = this.of(file);

		if (earlier.length === 0 && issues.length === 0) return;

		const byKey = new Map(issues.map((issue) => [issueKey(issue), issue]));
		const distinct = [...byKey].sort(([a], [b]) => compareText(a, b)).map(([, issue]) => issue);

		for (const { check } of earlier) this.#counts.set(check, this.countOf(check) - 1);
		for (const { check } of distinct) this.#counts.set(check, this.countOf(check) + 1);

		if (distinct.length > 0) this.#byFile.set(file, distinct);
		else this.#byFile.delete(file);

		this.#sorted = undefined;
	}

	/** Each file's issues are in order already, so only the files and the checks need sorting. */
	#sort(): Issue[] {
		const byCheck = new Map([...this.#counts.keys()].sort().map((check) => [check, [] as Issue[]]));
		const files = [...this.#byFile.values()].sort((a, b) =>
			compareText(a[0]?.path ?? "", b[0]?.path ?? ""),
		);

		for (const issues of files) for (const issue of issues) byCheck.get(issue.check)?.push(issue);

		return [...byCheck.values()].flat();
	}
}
