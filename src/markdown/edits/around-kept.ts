import { isLocked, keptSpans } from "../kept-text";
import { insertion, linesAround, type Splice } from "./splice";

/** The splices that spare protected text. New lines that would land in it go below it instead. */
export function aroundKeptText(text: string, splices: readonly Splice[]): Splice[] {
	if (isLocked(text)) return [];

	const spans = keptSpans(text);

	return splices.flatMap((splice) => {
		const span = spans.find(
			({ start, end, closer }) =>
				start < splice.end && (splice.start < end || closer === undefined),
		);

		if (!span) return [splice];

		const addsLines = splice.start === splice.end && splice.text.endsWith("\n");

		return addsLines && span.closer !== undefined
			? [insertion(linesAround(text, span).end, splice.text)]
			: [];
	});
}
