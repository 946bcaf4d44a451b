import { areForeign, languagesOf } from "../../markdown/quotations/language";
import { locateQuotation } from "../../markdown/quotations/match";
import { nearestPassage, type Nearest } from "../../markdown/quotations/nearest";
import { plainText } from "../../markdown/quotations/plain-text";
import type { QuotedText } from "../../markdown/quotations/quoted-text";
import { clip } from "../../vault/wording";

const LONGEST_NEAREST = 600;

/** What came of looking for one quotation in one text. It depends on those two alone. */
export interface Comparison {
	/** It is `unreadable` too when the words are missing from a text that has holes in it. */
	readonly outcome: "found" | "missing" | "foreign" | "unreadable" | "waiting";
	readonly nearest?: Nearest;
}

export function compare(quotation: string, source: QuotedText): Comparison {
	if (locateQuotation(quotation, source)) return { outcome: "found" };

	const plain = plainText(quotation);
	const nearest = nearestPassage(plain, source);

	return {
		outcome: areForeign(languagesOf(plain), source.languages) ? "foreign" : "missing",
		nearest: nearest && { ...nearest, text: clip(nearest.text, LONGEST_NEAREST) },
	};
}
