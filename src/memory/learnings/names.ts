import { isStopWord } from "../../search/stems";
import { foldWord } from "../../search/words";

/** The Agent Skills standard allows no more. */
const LONGEST_NAME = 64;
const SLUG_WORDS = 5;

export const HASH_LENGTH = 5;

/** FNV-1a. It is stored in notes and their names, so it must never change. */
export function shortHash(text: string): string {
	let hash = 0x811c9dc5;

	for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);

	return (hash >>> 0).toString(36).padStart(HASH_LENGTH, "0").slice(-HASH_LENGTH);
}

/** Text as a name that suits both a note and a skill. A hash stands in for what cannot be spelt. */
export function asName(text: string): string {
	const folded = foldWord(text);
	const words = folded.match(/[a-z\d]+/g) ?? [];
	const name = words.join("-");
	const isWhole = name !== "" && name.length <= LONGEST_NAME && !/[^\P{L}a-z]/u.test(folded);
	const start = name.slice(0, LONGEST_NAME - HASH_LENGTH - 1).replace(/-$/, "");

	return isWhole ? name : [start, shortHash(folded)].filter(Boolean).join("-");
}

/** `{category}-{slug}`, from the first words that say something. */
export function nameFromTitle(category: string, title: string): string {
	const words = title.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
	const telling = words.filter((word) => !isStopWord(word.toLowerCase()) || /^not?$/i.test(word));
	const slug = words.length > SLUG_WORDS && telling.length > 0 ? telling : words;

	return inCategory(category, slug.slice(0, SLUG_WORDS).join(" ") || title);
}

export function inCategory(category: string, slug: string): string {
	const name = asName(slug);

	return name.startsWith(`${category}-`) ? name : asName(`${category}-${name}`);
}
