import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSyntheticVault } from "../synthetic-vault";
import { percentile, timesOf } from "../timing";

const QUERIES = 400;
const QUERIES_IN_A_HUGE_VAULT = 100;
const HUGE = 50_000;
const CAPTURES = 15;

export const PROFILE = `---
page_folders: [wiki]
source_folders: [raw]
required: [title, type, maturity, sources, created, updated]
maturities: [seed, working, stable]
---
`;

/** By what was measured: milliseconds, unless the name gives another unit. */
export type Figures = Record<string, number>;

/** What every program is given. */
export interface Trial {
	readonly folder: string;
	readonly pages: readonly string[];
	/** Of one to five words, each as common as it is in the pages. */
	readonly queries: readonly string[];
	/** Text for new pages. */
	readonly paragraphs: readonly string[];
	/** How often to repeat a step that takes longer as the vault grows. */
	readonly rounds: number;
}

export function prepareTrial(folder: string, size: number): Trial {
	const { pages, prose } = writeSyntheticVault(folder, size);
	const paragraphs = () => Array.from({ length: CAPTURES }, () => prose.paragraph());

	const queries = Array.from(
		{ length: size < HUGE ? QUERIES : QUERIES_IN_A_HUGE_VAULT },
		(_, round) => Array.from({ length: 1 + (round % 5) }, () => prose.term()).join(" "),
	);

	writeFileSync(join(folder, "Sparks.md"), PROFILE);
	writeFileSync(join(folder, "inbox.md"), paragraphs().join("\n\n---\n\n"));

	return { folder, pages, queries, paragraphs: paragraphs(), rounds: size < HUGE ? 5 : 2 };
}

export function searchFigures(program: string, times: number[]): Figures {
	return {
		[`${program}: search, median`]: percentile(times, 0.5),
		[`${program}: search, p95`]: percentile(times, 0.95),
	};
}

export function timeQueries(queries: readonly string[], search: (query: string) => unknown) {
	return timesOf(queries.length, (round) => search(queries[round]));
}

/** A client's `call` that asks again while the answer is that the vault is still being indexed. */
export function patiently(call: (tool: string, input?: object) => Promise<unknown>) {
	return async function ask(tool: string, input: object = {}) {
		try {
			return await call(`sparks_${tool}`, input);
		} catch (error) {
			if (/"code":"busy"|timed out/.test(String(error))) return ask(tool, input);

			throw error;
		}
	};
}
