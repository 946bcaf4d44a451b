import type { Clock, PdfOutcome, PdfReader, TextRun } from "../../vault/host";
import { LIMITS } from "../../vault/limits";
import { pacer } from "../../vault/scheduling";
import { Hyphens } from "./hyphens";
import { textOfPage } from "./paragraphs";

/** For one page. A whole book may take longer. */
const PATIENCE_MS = 30_000;

export interface PdfText {
	readonly outcome: PdfOutcome | "stalled" | "too_long";
	/** Empty for a page with no text layer, and null for a damaged one. None unless it was `read`. */
	readonly pages: readonly (string | null)[];
}

/** It gives up on a file that would never end, or that unpacks to more text than a note may hold. */
export async function extractText(
	reader: PdfReader,
	clock: Clock,
	bytes: Uint8Array,
): Promise<PdfText> {
	const reading = new AbortController();
	const hyphens = new Hyphens();
	const drafts: (string | null)[] = [];
	let length = 0;
	let stopWaiting = (): void => undefined;

	const outcome = await new Promise<PdfText["outcome"]>((resolve, reject) => {
		const awaitPage = (): void => {
			stopWaiting();
			stopWaiting = clock.after(PATIENCE_MS, () => resolve("stalled"));
		};

		const onPage = (runs: readonly TextRun[] | undefined): void => {
			if (reading.signal.aborted) return;

			const draft = runs ? textOfPage(runs) : null;

			drafts.push(draft);
			hyphens.learn(draft ?? "");
			length += draft?.length ?? 0;

			if (length > LIMITS.noteBytes) resolve("too_long");
			else awaitPage();
		};

		awaitPage();
		reader.read({ bytes, onPage, signal: reading.signal }).then(resolve, reject);
	}).finally(() => {
		stopWaiting();
		reading.abort();
	});

	const pages: (string | null)[] = [];
	const pace = pacer(clock);

	for (const draft of outcome === "read" ? drafts : []) {
		pages.push(draft && hyphens.mend(draft));
		await pace();
	}

	return { outcome, pages };
}
