import { readDestination } from "./link-targets";
import { matchAt } from "./lookahead";

export interface FoundUrl {
	readonly url: string;
	/** Where the URL itself stands, without any link syntax around it. */
	readonly start: number;
	readonly end: number;
	/** Where it stands with that syntax. */
	readonly whole: { readonly start: number; readonly end: number };
	/** The text of the Markdown link that holds it. */
	readonly label?: string;
	readonly image: boolean;
}

const MAX_LABEL = 1000;

const SCHEME_OR_BRACKET = /https?:\/\/|\\[[\]]|[[\]]|\n[ \t\r]*\n/gi;
const SCHEME = /^https?:\/\/[^/?#]/i;

/** Chinese and Japanese put no space after a URL, so their punctuation ends it too. */
const URL_STOP =
	/[\s<>"`|\\“”«»…—\u3001-\u3003\u3008-\u3011\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f।()[\]]/g;
const TRAILING_PUNCTUATION = ".,;:!?'’*_~}";

const IMAGE_FILE = /\.(?:png|jpe?g|gif|webp|svg|avif|bmp)$/i;
const TRACKING =
	/^(?:utm_\w+|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|igshid|igsh|mc_[ce]id|_hsenc|_hsmi|_ga|_gl|mkt_tok|ref_src|ref_url|spm)$/i;
const SHARE_TRACKING = new Map([
	["youtube.com", ["si", "feature"]],
	["youtu.be", ["si", "feature"]],
	["open.spotify.com", ["si"]],
	["twitter.com", ["s", "t"]],
	["x.com", ["s", "t"]],
]);

/** Every http and https URL, bare or in a Markdown link, in order. Code is not skipped. */
export function findUrls(text: string): FoundUrl[] {
	const found: FoundUrl[] = [];
	const brackets: number[] = [];

	if (!text.includes("://")) return found;

	for (let match = matchAt(SCHEME_OR_BRACKET, text, 0); match;) {
		const { 0: token, index } = match;
		let next = index + token.length;

		if (token === "[") {
			brackets.push(index);
		} else if (token === "]") {
			const opening = brackets.pop();
			const link = opening === undefined ? undefined : linkedUrl(text, opening, index);

			if (link && opening !== undefined) {
				// A URL that is the link's own label is not a second one.
				while (isBareUrlAfter(found.at(-1), text, opening)) found.pop();

				found.push(link);
				next = link.end;
			}
		} else if (token.startsWith("\n")) {
			brackets.length = 0;
		} else if (token.endsWith("/")) {
			const end = bareUrlEnd(text, index);
			const url = text.slice(index, end);
			const image =
				isImageFile(url) || /<img\s[^<>]*$/i.test(text.slice(Math.max(0, index - 200), index));
			const angled = Number(text[index - 1] === "<" && text[end] === ">");
			const whole = { start: index - angled, end: end + angled };

			if (SCHEME.test(url)) found.push({ url, start: index, end, whole, image });
			next = Math.max(next, end);
		}

		match = matchAt(SCHEME_OR_BRACKET, text, next);
	}

	return found;
}

/** As `findUrls`, without an image that is the label of a link. No two of these overlap. */
export function findOuterUrls(text: string): FoundUrl[] {
	let nextStart = Infinity;

	return findUrls(text)
		.reverse()
		.filter(({ whole }) => {
			const isOuter = whole.end <= nextStart;

			if (isOuter) nextStart = whole.start;

			return isOuter;
		})
		.reverse();
}

/** Equal for two addresses of the same page. It is for comparing, and is not itself a URL. */
export function urlKey(url: string): string {
	let parsed: URL;

	try {
		parsed = new URL(url.trim());
	} catch {
		return url.trim();
	}

	const host = parsed.host.replace(/^www\./, "");
	const path = parsed.pathname.replace(/%[\da-f]{2}/gi, plainEscape).replace(/\/$/, "");
	const query = new URLSearchParams(
		[...parsed.searchParams].filter(
			([name]) => !TRACKING.test(name) && !SHARE_TRACKING.get(host)?.includes(name),
		),
	);

	query.sort();

	const search = query.toString();

	return search ? `${host}${path}?${search}` : `${host}${path}`;
}

function linkedUrl(text: string, opening: number, closing: number): FoundUrl | undefined {
	const tail = text[closing + 1] === "(" ? readDestination(text, closing + 1) : undefined;
	if (!tail || !SCHEME.test(tail.destination)) return undefined;

	const url = tail.destination;
	const image = text[opening - 1] === "!";
	const start = text.indexOf(url, closing);
	const label = closing - opening > MAX_LABEL ? "" : text.slice(opening + 1, closing).trim();

	return {
		url,
		start,
		end: start + url.length,
		whole: { start: image ? opening - 1 : opening, end: tail.end },
		...(label && label !== url && !label.startsWith("![") && { label }),
		image,
	};
}

function isBareUrlAfter(url: FoundUrl | undefined, text: string, offset: number): boolean {
	return url !== undefined && url.start > offset && !text.startsWith("](", url.start - 2);
}

/** A bracket belongs to the URL only as one of a pair, as in `/Go_(game)`. */
function bareUrlEnd(text: string, start: number): number {
	let depth = 0;
	let end = start - 1;

	do {
		end = matchAt(URL_STOP, text, end + 1)?.index ?? text.length;

		const stop = text.charAt(end);

		if (stop === "(" || (stop === "[" && text[end + 1] !== "[" && text[end + 1] !== "^")) depth++;
		else if (stop === ")" || stop === "]") depth--;
		else break;
	} while (depth >= 0);

	while (TRAILING_PUNCTUATION.includes(text.charAt(end - 1))) end--;

	return end;
}

function isImageFile(url: string): boolean {
	const [path = ""] = url.split(/[?#]/, 1);

	return IMAGE_FILE.test(path);
}

/** One spelling for each character: itself where that means the same, or else upper-case hex. */
function plainEscape(escape: string): string {
	const character = String.fromCharCode(parseInt(escape.slice(1), 16));

	return /[\w.~()',:@!*-]/.test(character) ? character : escape.toUpperCase();
}
