import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runFts5 } from "../../scripts/bench/fts5";
import { namesFound, wikiOf } from "../wiki/search/searching";

function linesOf(name: string): string[] {
	return readFileSync(join(process.env.SPARKS_CORPORA, "cranfield", name), "utf8")
		.trim()
		.split("\n");
}

function gainOf(relevance: boolean[]): number {
	return relevance
		.slice(0, 10)
		.reduce((sum, isRelevant, rank) => sum + (isRelevant ? 1 / Math.log2(rank + 2) : 0), 0);
}

test("search ranks the Cranfield abstracts better than FTS5 does", async () => {
	const abstracts = linesOf("corpus.jsonl").map((line) => JSON.parse(line));
	const queries = linesOf("queries.jsonl").map((line) => JSON.parse(line));
	const judgements = linesOf("qrels.tsv").map((line) => line.split("\t"));

	const meanNdcg = (rankings: string[][]) =>
		queries.reduce((sum, { id }, index) => {
			const relevant = judgements.filter(([query]) => query === id).map(([, name]) => name);
			const gain = gainOf(rankings[index].map((name) => relevant.includes(name)));

			return sum + gain / gainOf(relevant.map(() => true)) / queries.length;
		}, 0);

	const vault = wikiOf(
		Object.fromEntries(
			abstracts.map(({ id, title, text }) => [
				id,
				`---\ntitle: ${JSON.stringify(title)}\n---\n${text}`,
			]),
		),
	);
	const ours = meanNdcg(await Promise.all(queries.map(({ text }) => namesFound(vault, text))));

	const peer = runFts5(
		abstracts.map(({ id, title, text }) => ({ path: id, title, tags: "", body: text })),
		queries.map(({ text }) => text),
	);
	const theirs = meanNdcg(peer.answers.map(({ paths }) => paths));

	console.log(`nDCG@10: Sparks ${ours.toFixed(3)}, FTS5 ${peer.version} ${theirs.toFixed(3)}`);
	expect(ours).toBeGreaterThanOrEqual(0.4);
	expect(ours).toBeGreaterThan(theirs);
});
