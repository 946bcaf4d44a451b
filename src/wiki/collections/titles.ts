import { findUrls } from "../../markdown/urls";
import type { Signs } from "./collection";

const IN_MARKS =
	/^(?:\[\[|[*_]{1,3}|["“„«‘《『])([^*_"“”«»《》[\]]+)(?:\]\]|[*_]{1,3}|["”“»’》』])$/;
const BEFORE_AUTHOR = / (?:by|[/—–-]) /;

const PART_SEPARATOR = /, |，| [—–] /;
const AFTER_NAME = /^(?:[JS]r|I{2,3}|IV|Ph\.? ?D|M\.?D|Esq|Inc|Ltd|et al)\.?$/i;
const PLACE_IN_BOOK = /^(?:pp?|pg|pages?|ch|chap|chapter|loc|location|vol)\.? ?\d/i;
const DATE = /^(?:c\.? ?|circa |\d{1,2} )?(?:\p{L}{3,9}\.? )?[\d/.-]+(?: ?(?:BCE?|AD|CE))?$/u;
const MONTH =
	/\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*ber|[a-z]*ary|ch|il|e|y|ust|t)?\b/i;
const OCCASION = /^(?:(?:in|on|at) (?:an?|conversation)\b|via |attributed|interview$|speech$)/i;

/** Without the quotation marks, emphasis or brackets that people put around a title. */
export function bareTitle(text: string): string {
	return IN_MARKS.exec(text)?.[1]?.trim() || text;
}

/** How a person's own list would show "Dune by Frank Herbert", or a title with its address. */
export function signsOfTitle(text: string): Signs {
	const [link] = findUrls(text);
	const [title = ""] = text.split(BEFORE_AUTHOR, 1);

	return { names: [text, title, link?.label ?? ""], url: link?.url };
}

/** The work that an attribution such as "Frank Herbert, Dune, p. 8" names, if it names one. */
export function bookOf(attribution: string): string | undefined {
	if (attribution.includes("://")) return undefined;

	// A slash is put there on purpose, so what follows it is a title whatever it looks like.
	const slash = attribution.indexOf(" / ");
	if (slash > 0) return bareTitle(attribution.slice(slash + " / ".length).trim());

	const [, ...parts] = attribution.split(PART_SEPARATOR).map((part) => part.trim());

	while (AFTER_NAME.test(parts[0] ?? "")) parts.shift();
	while (isDateOrPlace(parts.at(-1) ?? "")) parts.pop();

	const title = parts.join(", ").replace(/ \(\d{4}\)$/, "");

	return title === "" || OCCASION.test(title) ? undefined : bareTitle(title);
}

function isDateOrPlace(part: string): boolean {
	// "Fahrenheit 451" has the shape of a date too.
	const isDate = DATE.test(part) && (/^(?:c\.? ?|circa )?\d/.test(part) || MONTH.test(part));

	return isDate || PLACE_IN_BOOK.test(part);
}
