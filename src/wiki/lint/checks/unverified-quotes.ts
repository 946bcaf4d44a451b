import type { FileRecord } from "../../../manifest/file-table";
import { inBatches } from "../../../vault/scheduling";
import { clip } from "../../../vault/wording";
import type { Unverified } from "../../quotes/verdict";
import type { Check, Finding } from "../check";

/** So that their sources are read side by side. */
const PAGES_AT_ONCE = 8;

export const unverifiedQuotes: Check = {
	name: "unverified-quotes",
	title: "Unverified quotes",
	summary: "a quotation is not in the source that the page attributes it to",
	severity: "warning",

	async find({ db, files, quotes }) {
		const findings: Finding[] = [];

		const pages = db
			.values<number>(
				"SELECT id FROM linted WHERE role = 'page' AND EXISTS (SELECT 1 FROM quotations WHERE file = id)",
			)
			.flatMap((id) => files.withId(id) ?? []);

		const findingsOn = async (page: FileRecord): Promise<Finding[]> =>
			((await quotes?.verdictsOn(page)) ?? [])
				.filter((verdict) => verdict.status === "unverified")
				.map((verdict) => findingOf(page.id, verdict));

		for (const batch of inBatches(pages, PAGES_AT_ONCE)) {
			for (const each of (await Promise.all(batch.map(findingsOn))).flat()) findings.push(each);
		}

		return findings;
	},
};

function findingOf(file: number, verdict: Unverified): Finding {
	const { quote, line, source } = verdict;

	return {
		file,
		line,
		target: clip(quote),
		message: `quotation not found in ${source}: "${clip(quote, 120)}". ${adviceOn(verdict)}`,
	};
}

function adviceOn({ nearest, foundIn }: Unverified): string {
	if (foundIn) return `It is in ${foundIn}. Cite that.`;

	return nearest
		? `The nearest words there are "${clip(nearest, 300)}". Quote those, or paraphrase.`
		: "Nothing there is like it. Cite where it is from, or write it as a paraphrase.";
}
