/** The reasons for which two pages of one name, or of nearly one text, are still two subjects. */

import { lettersOf } from "../../manifest/loose-names";
import { formsOf } from "../../manifest/signatures";
import { PLENTY_OF_WORDS } from "../../markdown/prose";
import { fold, folderOf, stemOf } from "../../vault/paths";
import type { Candidate } from "./candidate";

const WORD = /\p{N}+|[\p{L}\p{M}]+[+#]*/gu;

/** A number, a Roman numeral, a letter, or a letter with signs such as `C++`. */
const MARK = /^(?:\p{N}+|[ivx]+|\p{L}[+#]*|.+[+#])$/u;

const ABOUT_A_SOURCE =
	/^(?:sources?|summary|summaries|papers?|books?|articles?|literature|quellen?)$/;

/** Names that mean something else in each folder. */
const COMMONPLACE = new Set(
	`about architecture changelog chapter conclusion day decision design episode faq glossary goal
	history home index intro introduction lecture lesson log main meeting note outline overview part
	plan readme reference requirement resource roadmap section session setup source status summary
	task timeline todo untitled week`.split(/\s+/),
);

const LANGUAGES = new Set(
	`ar bg ca cn cs da de el en es et fa fi fr he hi hr hu id it ja jp ko lt lv nb nl no pl pt ro ru sk
	sl sr sv th tr tw uk vi zh chinese deutsch english español français french german japanese
	russian spanish русский 中文 日本語`.split(/\s+/),
);

/** They say which language they are in, or their paths differ in nothing but that. */
export function areTranslations(a: Candidate, b: Candidate): boolean {
	if (a.language && b.language && a.language !== b.language) return true;

	const languagesOf = ({ path }: Candidate): string =>
		[...wordsOf(folderOf(path)), /\.(\w\w)\.md$/.exec(path)?.[1] ?? ""]
			.filter((word) => LANGUAGES.has(word))
			.join();

	return languagesOf(a) !== languagesOf(b);
}

/** A source is often named after its subject. */
export function areSubjectAndSummary(a: Candidate, b: Candidate): boolean {
	const isSummary = ({ path, type }: Candidate): boolean =>
		[...wordsOf(type ?? ""), ...fold(folderOf(path)).split("/"), wordsOf(stemOf(path))[0]].some(
			(word) => ABOUT_A_SOURCE.test(word ?? ""),
		);

	return isSummary(a) !== isSummary(b);
}

/** As `MW-2` and `MW-3`, or `C` and `C++`: each has a number or a mark that the other lacks. */
export function areSiblings(a: Candidate, b: Candidate): boolean {
	const differ = (one: string, other: string): boolean =>
		[wordsOnlyIn(one, other), wordsOnlyIn(other, one)].every((words) =>
			words.some((word) => MARK.test(word)),
		) && !isOneName(one, other);

	return differ(a.title, b.title) || differ(stemOf(a.path), stemOf(b.path));
}

/** Two short pages that each define their own title in the same words were made from one form. */
export function areFilledInAlike(a: Candidate, b: Candidate): boolean {
	const isStub = ({ words, opensWithTitle }: Candidate): boolean =>
		opensWithTitle === 1 && words < PLENTY_OF_WORDS;

	return isStub(a) && isStub(b) && !isOneName(a.title, b.title);
}

/** Whether a name or a title that the two have in common tells that they are about one thing. */
export function haveOneName(a: Candidate, b: Candidate): boolean {
	const [name, otherName] = [stemOf(a.path), stemOf(b.path)];
	const areTitled = !isOneName(a.title, name) && !isOneName(b.title, otherName);

	if (folderOf(a.path) !== folderOf(b.path) && [name, otherName].every(isCommonplace)) return false;
	if (isOneName(a.title, b.title))
		return !areQualified(a, b) && !(areTitled && isCommonplace(a.title));
	if (isAcronymOfItsOwn(a.title, b.title) || isAcronymOfItsOwn(b.title, a.title)) return false;

	return (
		isOneName(name, b.title) ||
		isOneName(a.title, otherName) ||
		(isOneName(name, otherName) && (!areTitled || folderOf(a.path) === folderOf(b.path)))
	);
}

function isOneName(a: string, b: string): boolean {
	const forms = formsOf(a);
	const shared = formsOf(b).find((form) => forms.includes(form));

	// In a name as short as `A*`, every sign counts.
	if (shared === undefined || (shared.length < 2 && fold(a) !== fold(b))) return false;

	return !isAcronymOfItsOwn(a, b) && !isAcronymOfItsOwn(b, a);
}

/** `HTTPS` is no plural of `HTTP`, though `ETFs` is one of `ETF`. */
function isAcronymOfItsOwn(name: string, other: string): boolean {
	return /S$|^[^aeiouy\P{Ll}]+s$/u.test(name) && lettersOf(name) === `${lettersOf(other)}s`;
}

/** As `Mercury (planet)` and `Mercury (element)`, which both have the title Mercury. */
function areQualified(a: Candidate, b: Candidate): boolean {
	return [a, b].every(({ path, title }) => {
		const name = stemOf(path);

		return wordsOnlyIn(title, name).length === 0 && wordsOnlyIn(name, title).length > 0;
	});
}

function isCommonplace(name: string): boolean {
	const [form = ""] = formsOf(name.replace(/\p{N}/gu, ""));

	return form === "" || COMMONPLACE.has(form);
}

function wordsOnlyIn(name: string, other: string): string[] {
	const others = wordsOf(other);

	return wordsOf(name).filter((word) => {
		const at = others.indexOf(word);

		return at === -1 || others.splice(at, 1).length === 0;
	});
}

function wordsOf(name: string): string[] {
	return fold(name).match(WORD) ?? [];
}
