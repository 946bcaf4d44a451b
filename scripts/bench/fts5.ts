import { execFileSync } from "node:child_process";

export interface PeerNote {
	path: string;
	title: string;
	tags: string;
	body: string;
}

export interface PeerRun {
	version: string;
	buildMilliseconds: number;
	/** The ten best for each query, with snippets made and any of its words matching. */
	answers: { paths: string[]; milliseconds: number }[];
}

/** Run from the repository's root. It needs `python3`. */
export function runFts5(notes: PeerNote[], queries: string[]): PeerRun {
	const input = JSON.stringify({ notes, queries });

	return JSON.parse(
		execFileSync("python3", ["scripts/bench/fts5.py"], { input, encoding: "utf8" }),
	);
}
