import { signsIn } from "./gaps";
import { Letters } from "./letters";

/** About a page. Words further apart than that are not one passage. */
const ELLIPSIS_REACH = 3_000;

/** An insertion takes the place of a few words at most. */
const INSERTION_REACH = 80;

const ELLIPSIS = /…|⋯|\. ?\. ?\./;
const OMISSION =
	/[[(（]\s?(?:…+|\.{3})\s?[\])）]|[…⋯]+|\.(?: ?\.){2,}|[[【［][^[\]【】［］\d]{0,200}[\]】］]/g;

/** What is left of a gap at a quotation's edge, once the punctuation that is the quoter's has gone. */
const OPENING_NUMBER = /\p{Sc}?\d.*/u;
const CLOSING_NUMBER = /^.*\d[%‰\p{Sc}]?/mu;

/** A stretch of a quotation that must stand in the source word for word. */
export interface Part {
	readonly letters: Letters;
	/** The signs before its first letter and after its last. */
	readonly opening: string;
	readonly closing: string;
	/** Whether an insertion completes its first or its last word, as in "[T]he" and "walk[ed]". */
	readonly startsInWord: boolean;
	readonly endsInWord: boolean;
	/** How many characters the source may have between the part before and this one. */
	readonly reach: number;
}

/**
 * A quotation's plain text, cut at each ellipsis and each bracketed insertion. Brackets that hold
 * a number are taken for the source's own, as a reference is.
 */
export function partsOf(plain: string): Part[] {
	const parts: Part[] = [];
	let start = 0;
	let reach = 0;

	const add = (end: number): void => {
		const text = plain.slice(start, end);

		if (!/[\p{L}\d]/u.test(text)) return;

		const letters = new Letters(text);
		const first = letters.gapBefore(0);
		const hasMinus = /^[^\d]*[-−]\d/.test(first);

		parts.push({
			letters,
			opening: (hasMinus ? "-" : "") + (OPENING_NUMBER.exec(signsIn(first))?.[0] ?? ""),
			closing: closingOf(letters.gapBefore(letters.run.length)),
			startsInWord: /^\p{L}\]\p{L}/u.test(plain.slice(Math.max(0, start - 2), start + 1)),
			endsInWord: /^\p{L}\[\p{L}/u.test(plain.slice(end - 1, end + 2)),
			reach,
		});

		reach = 0;
	};

	for (const { 0: omission, index } of plain.matchAll(OMISSION)) {
		add(index);
		reach += ELLIPSIS.test(omission) ? ELLIPSIS_REACH : INSERTION_REACH;
		start = index + omission.length;
	}

	add(plain.length);

	return parts;
}

function closingOf(gap: string): string {
	return /\d/.test(gap) ? (CLOSING_NUMBER.exec(signsIn(gap))?.[0] ?? "") : "";
}
