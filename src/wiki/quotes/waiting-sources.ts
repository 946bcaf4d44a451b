import { joinPages, QuotedText } from "../../markdown/quotations/quoted-text";
import { SparksError } from "../../vault/errors";
import { pacer } from "../../vault/scheduling";
import { sourceText, type SourceText } from "../pages/source-text";
import type { Wiki } from "../wiki";
import type { WaitingSource } from "./comparer";
import { compare, type Comparison } from "./comparison";
import { contentKey } from "./origin";

/** No further file is begun after this. The next call goes on from there. */
const PATIENCE_MS = 2_000;

/** With more of its pages blank, a PDF is partly a scan. */
const MOST_BLANK = 0.2;

const UNREADABLE: Comparison = { outcome: "unreadable" };

/**
 * Reads the PDFs and other such files that lint has put off, without holding up the manifest, and
 * answers how many are left.
 *
 * @param page Only the files that this page waits for.
 */
export async function readWaitingSources(wiki: Wiki, page?: number): Promise<number> {
	const { clock } = wiki.host;
	const { waiting } = wiki.quotes.comparer;
	const deadline = clock.elapsed() + PATIENCE_MS;

	const waitedFor = async (): Promise<[string, WaitingSource][]> => {
		await wiki.linter.current();

		return [...waiting].filter(([, { pages }]) => page === undefined || pages.has(page));
	};

	// Words that are not in one file are then looked for in the page's other sources.
	for (let due = await waitedFor(); due.length > 0; due = await waitedFor()) {
		for (const [index, [key, source]] of due.entries()) {
			if (clock.elapsed() > deadline) return due.length - index;

			await read(wiki, key, source);
			waiting.delete(key);
			for (const id of source.pages) wiki.manifest.touch(id);
		}
	}

	return 0;
}

async function read(wiki: Wiki, key: string, { file, quotations }: WaitingSource): Promise<void> {
	const whole = await sourceText(wiki, file.path).catch(withoutText);
	const now = wiki.manifest.files.get(file.path);

	if (!now || contentKey(now) !== key) return;

	const comparison = comparerFor(whole);
	const pace = pacer(wiki.host.clock);

	for (const quotation of quotations) {
		wiki.quotes.comparer.remember(key, quotation, comparison(quotation));
		await pace();
	}
}

function comparerFor(whole: SourceText | undefined): (quotation: string) => Comparison {
	if (whole?.text === undefined) return () => UNREADABLE;

	const pages = whole.pdf?.pages.map(({ text }) => text);
	const blank = pages?.filter((text) => text === "").length ?? 0;
	const hasHoles =
		pages !== undefined && (pages.includes(null) || blank > pages.length * MOST_BLANK);

	const source = pages
		? new QuotedText(joinPages(pages.map((text) => text ?? "")), "pdf")
		: new QuotedText(whole.text);

	return (quotation) => {
		const comparison = compare(quotation, source);

		return hasHoles && comparison.outcome !== "found"
			? { ...comparison, ...UNREADABLE }
			: comparison;
	};
}

/** A file that is too large, or out of reach, is no reason to fail the write that quotes it. */
function withoutText(error: unknown): undefined {
	if (error instanceof SparksError || (error instanceof Error && "code" in error)) return undefined;

	throw error;
}
