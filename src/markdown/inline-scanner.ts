import { markdownTarget, readDestination, wikilinkTarget } from "./link-targets";
import { Lookahead, matchAt } from "./lookahead";

export interface InlineItem {
	readonly kind: "link" | "embed" | "tag";
	/** A link's target, or a tag without its `#`. */
	readonly value: string;
	readonly start: number;
	readonly end: number;
}

const MAY_HOLD_ITEMS = /[[#]/;
const SPECIAL = /[\\`$<[\]#]|!\[/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/;
const BACKTICKS = /`+/g;

/** A closing `$` hugs its formula and has no digit after it, so "$5 to $10" is not maths. */
const MATHS_END = /[^\s\\]\$(?!\d)/g;

const AUTOLINK = /<[a-z][a-z\d+.-]{1,31}:[^\s<>]*>/iy;
const HTML_TAG =
	/<\/?[a-z][\w-]*(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?){0,32}\s*\/?>/iy;

const TAG = /#([^\s!-,.:-@[-^`{-~\u2000-\u206f\u2e00-\u2e7f]+)/y;
const BEFORE_TAG = /(?:^|\s)[*_~=]{0,6}$/;

/** The links and tags in one paragraph, heading or table cell, in order. It takes linear time. */
export function scanInline(text: string): InlineItem[] {
	return MAY_HOLD_ITEMS.test(text) ? new InlineScanner(text).scan() : [];
}

/** Each method reads what starts at an offset and gives its end, or nothing if it is plain text. */
class InlineScanner {
	readonly #text: string;
	readonly #ahead: Lookahead;
	readonly #items: InlineItem[] = [];

	/** The offset of each `[` or `![` that is still open. */
	readonly #brackets: number[] = [];
	#lastLinkStart = -1;
	#lastSpanEnd = 0;
	#lastBacktickRuns: Map<number, number> | undefined;

	constructor(text: string) {
		this.#text = text;
		this.#ahead = new Lookahead(text);
	}

	scan(): InlineItem[] {
		for (let next = matchAt(SPECIAL, this.#text, 0); next;) {
			const end = this.#read(next.index);
			if (end !== undefined) this.#lastSpanEnd = end;

			next = matchAt(SPECIAL, this.#text, end ?? next.index + next[0].length);
		}

		return this.#items.sort((a, b) => a.start - b.start);
	}

	#read(at: number): number | undefined {
		switch (this.#text[at]) {
			case "\\":
				return PUNCTUATION.test(this.#text.charAt(at + 1)) ? at + 2 : undefined;
			case "`":
				return this.#code(at);
			case "$":
				return this.#maths(at);
			case "<":
				return this.#html(at);
			case "#":
				return this.#tag(at);
			case "]":
				return this.#markdownLink(at);
			default:
				return this.#openingBracket(at);
		}
	}

	#code(at: number): number {
		const text = this.#text;
		const length = matchAt(BACKTICKS, text, at)?.[0].length ?? 1;

		if (!this.#lastBacktickRuns) {
			this.#lastBacktickRuns = new Map();

			for (let run = matchAt(BACKTICKS, text, at); run; run = BACKTICKS.exec(text)) {
				this.#lastBacktickRuns.set(run[0].length, run.index);
			}
		}

		if ((this.#lastBacktickRuns.get(length) ?? -1) <= at) return at + length;

		let run = matchAt(BACKTICKS, text, at + length);
		while (run && run[0].length !== length) run = BACKTICKS.exec(text);

		return (run?.index ?? at) + length;
	}

	#maths(at: number): number | undefined {
		const following = this.#text.charAt(at + 1);

		if (following === "$") return this.#through("$$", at + 2) ?? at + 2;
		if (following.trim() === "") return undefined;

		const end = this.#ahead.next(MATHS_END, at + 1);

		return end === Infinity ? undefined : end + 2;
	}

	#html(at: number): number | undefined {
		if (this.#text.startsWith("<!--", at)) return this.#through("-->", at + 2);

		const markup = matchAt(AUTOLINK, this.#text, at) ?? matchAt(HTML_TAG, this.#text, at);

		return markup ? at + markup[0].length : undefined;
	}

	#tag(at: number): number | undefined {
		const before = this.#text.slice(Math.max(0, at - 7), at);
		if (at !== this.#lastSpanEnd && !BEFORE_TAG.test(before)) return undefined;

		let name = matchAt(TAG, this.#text, at)?.[1] ?? "";

		// In `_#tag_`, the last underscore closes the emphasis.
		if (before.endsWith("_")) name = name.replace(/_{1,3}$/, "");
		if (!/\D/.test(name)) return undefined;

		return this.#add("tag", name, at, at + 1 + name.length);
	}

	#openingBracket(at: number): number | undefined {
		const embed = this.#text[at] === "!";
		const inner = at + (embed ? 3 : 2);

		if (this.#text[inner - 1] === "[") {
			const close = this.#ahead.next("]]", inner);

			// A line break cancels a wikilink, and of nested ones only the inner counts.
			if (close < this.#ahead.next("\n", inner) && close < this.#ahead.next("[[", inner)) {
				const target = wikilinkTarget(this.#text.slice(inner, close));
				if (target) return this.#add(embed ? "embed" : "link", target, at, close + 2);
			}
		}

		this.#brackets.push(at);

		return undefined;
	}

	#markdownLink(at: number): number | undefined {
		const start = this.#brackets.pop();
		if (start === undefined || this.#text[at + 1] !== "(") return undefined;

		// A link may hold an image, but not another link.
		const embed = this.#text[start] === "!";
		if (!embed && start < this.#lastLinkStart) return undefined;

		const tail = readDestination(this.#text, at + 1);
		if (!tail) return undefined;

		if (!embed) this.#lastLinkStart = start;

		const target = markdownTarget(tail.destination);

		return target ? this.#add(embed ? "embed" : "link", target, start, tail.end) : tail.end;
	}

	#through(closer: string, from: number): number | undefined {
		const at = this.#ahead.next(closer, from);

		return at === Infinity ? undefined : at + closer.length;
	}

	#add(kind: InlineItem["kind"], value: string, start: number, end: number): number {
		this.#items.push({ kind, value, start, end });

		return end;
	}
}
