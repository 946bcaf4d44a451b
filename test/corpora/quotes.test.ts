import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findQuotations } from "../../src/markdown/quotations/find";
import { locateQuotation } from "../../src/markdown/quotations/match";
import { QuotedText } from "../../src/markdown/quotations/quoted-text";
import { changed, LANGUAGES, presented, reformatted, seeded, sentencesOf } from "./quote-samples";
import { unpack } from "./real-wikis";

const SAMPLES = 1_000;

describe.each(Object.entries(LANGUAGES))("quotations from real text in %s", (name, language) => {
	it("pass when they are true, and are caught when they are not", () => {
		const random = seeded(Number(process.env.SPARKS_SEED ?? 1));
		const folder = join(unpack(language.wiki), language.folder);

		const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
			.filter((path) => /\.(?:md|txt|json)$/.test(path))
			.sort()
			.map((path) => ({ path, text: readFileSync(join(folder, path), "utf8") }));

		const pool = sources.flatMap((source) =>
			sentencesOf(source, language).map((sentence) => ({ source, sentence })),
		);

		const prepared = new Map();

		/** Undefined when the page's words are not even taken for a quotation. */
		const isVerified = (words: string, { path, text }) => {
			const page = presented(words, language, random);
			const quotations = findQuotations(page).quotations.filter(({ firm }) => firm);

			if (!prepared.has(path)) {
				prepared.set(path, new QuotedText(text, path.endsWith(".json") ? "json" : "markdown"));
			}

			const verified = quotations.every((each) => locateQuotation(each.text, prepared.get(path)));

			return { page, verified: quotations.length > 0 ? verified : undefined };
		};

		const failed = [];
		const missed = [];

		for (let sample = 0; sample < SAMPLES; sample++) {
			const { source, sentence } = random.pick(pool);
			const truth = isVerified(reformatted(sentence, language, random), source);
			const lie = isVerified(changed(sentence, language, random), source);

			if (truth.verified !== true) failed.push([truth, sentence]);
			if (lie.verified !== false) missed.push([lie, sentence]);
		}

		const share = ({ length }) => `${(100 - (100 * length) / SAMPLES).toFixed(1)}%`;

		console.log(
			`${name}: of ${pool.length} sentences, ${share(failed)} pass, ${share(missed)} caught`,
		);

		expect(failed.length, JSON.stringify(failed)).toBeLessThanOrEqual(SAMPLES / 100);
		expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(SAMPLES / 100);
	});
});
