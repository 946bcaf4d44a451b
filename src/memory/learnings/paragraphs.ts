import { isHeading } from "../../markdown/heading-line";
import { blockLinesOf } from "../../markdown/lines";
import { shortHash } from "./names";

const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)]) /;
const RULE = /^---+$/;

/** How much a paragraph opens: a `part` is a rule and the title of what was appended after it. */
const RANK = { text: 0, section: 1, part: 2 } as const;

/** A paragraph, a heading, an item of a list or a fenced block: the unit in which edits are kept. */
export interface Paragraph {
	readonly text: string;
	/** The same wherever it moves within its part, and unlike any other in the text. */
	readonly mark: string;
	readonly rank: number;
	/** The white space before it, and the mark of the paragraph before that. */
	readonly gap: string;
	readonly follows: string | undefined;
}

export function paragraphsOf(content: string): Paragraph[] {
	const starts = startsIn(content);
	const repeats = new Map<string, number>();
	const paragraphs: Paragraph[] = [];
	let part = "";
	let end = 0;

	for (const [index, start] of starts.entries()) {
		const text = content.slice(start, starts[index + 1]).trimEnd();
		const rank = rankOf(text);

		if (rank === RANK.part) part = shortHash(text);

		const key = `${part} ${text}`;
		const repeat = repeats.get(key) ?? 0;
		const mark = shortHash(`${repeat} ${key}`);

		repeats.set(key, repeat + 1);
		paragraphs.push({
			text,
			mark,
			rank,
			gap: content.slice(end, start),
			follows: paragraphs.at(-1)?.mark,
		});
		end = start + text.length;
	}

	return paragraphs;
}

/**
 * `main` with those paragraphs of `other` that it lacks and that are wanted, each as near as can be
 * to where it stood.
 *
 * @param isWanted Asked of every paragraph that only one of the two has.
 */
export function weave(
	main: string,
	other: string,
	isWanted: (mark: string, side: "main" | "other") => boolean,
): string {
	const mains = paragraphsOf(main);
	const others = paragraphsOf(other);
	const inOther = new Set(others.map(({ mark }) => mark));
	const followers = followersOf(new Set(mains.map(({ mark }) => mark)), others, (mark) =>
		isWanted(mark, "other"),
	);
	const woven: Paragraph[][] = [];
	let waiting = followers.get(undefined) ?? [];

	for (const paragraph of mains) {
		// A section waits for the end of the one in hand, or it would take that one's text.
		const later = waiting.findIndex(({ rank }) => rank > paragraph.rank);

		woven.push(waiting.splice(0, later === -1 ? waiting.length : later));
		if (inOther.has(paragraph.mark) || isWanted(paragraph.mark, "main")) woven.push([paragraph]);
		waiting = waiting.concat(followers.get(paragraph.mark) ?? []);
	}

	return joined([...woven, waiting].flat());
}

/** The wanted paragraphs that are not shared, under the mark of the last shared one before them. */
function followersOf(
	shared: ReadonlySet<string>,
	paragraphs: readonly Paragraph[],
	isWanted: (mark: string) => boolean,
): Map<string | undefined, Paragraph[]> {
	const followers = new Map<string | undefined, Paragraph[]>();
	let anchor: string | undefined;

	for (const paragraph of paragraphs) {
		if (shared.has(paragraph.mark)) {
			anchor = paragraph.mark;
		} else if (isWanted(paragraph.mark)) {
			const run = followers.get(anchor) ?? [];

			// What followed a text that has been replaced belongs after the replacement.
			const isAdrift = run.length === 0 && paragraph.follows !== anchor;

			run.push(
				isAdrift ? { ...paragraph, rank: Math.max(paragraph.rank, RANK.section) } : paragraph,
			);
			followers.set(anchor, run);
		}
	}

	return followers;
}

function joined(paragraphs: readonly Paragraph[]): string {
	return paragraphs
		.map(({ text, gap, follows }, index) => {
			const previous = paragraphs[index - 1];

			if (!previous) return text;
			if (previous.mark === follows) return gap + text;

			return (LIST_ITEM.test(previous.text) && LIST_ITEM.test(text) ? "\n" : "\n\n") + text;
		})
		.join("");
}

function startsIn(content: string): number[] {
	const starts: number[] = [];
	let isClosed = true;
	let isAfterRule = false;

	for (const { text, start, block, opens } of blockLinesOf(content)) {
		if (block && !opens) continue;

		if (text.trim() === "") {
			isClosed = true;
			continue;
		}

		const isTitle = isHeading(text);

		if (isTitle ? !isAfterRule : isClosed || LIST_ITEM.test(text)) starts.push(start);
		isAfterRule = isClosed && RULE.test(text);
		isClosed = isTitle;
	}

	return starts;
}

function rankOf(text: string): number {
	if (/^---+\s+#/.test(text)) return RANK.part;

	return isHeading(text) ? RANK.section : RANK.text;
}
