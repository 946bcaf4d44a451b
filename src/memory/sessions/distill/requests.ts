import { ownLines, type OwnLine } from "./own-words";
import { ENDINGS, LEADS, POLITE_QUESTION } from "./phrases";

/** The group is an abbreviation, whose full stop ends nothing. */
const SENTENCE_END = /\b(e\.g|i\.e|z\.B|vs|etc|Dr|Mrs?|Ms|St)\.|[.!?]\s+|[。！？]/g;
const QUESTION = /[?？]\s?$|[吗嗎][。]?$/;

/** Where the gate took something out, what is left is not what was asked for. */
const INCOMPLETE = /\[REDACTED\]|\[withheld/;

/** A longer sentence is a paste, and would not fit in a fact. */
const LONGEST = 1_000;
const LONGEST_LIST = 100;

/** What the person asks, in one message, to have remembered. Each is in their own words. */
export function requestsIn(message: string): string[] {
	const lines = ownLines(message, (line) => LEADS.some((lead) => lead.test(line.slice(-LONGEST))));

	const requests = lines
		.flatMap((line, index) =>
			sentencesOf(line).flatMap((sentence, place, all) => {
				const asked = askedIn(sentence);

				if (asked !== "") return asked ?? [];

				// A bare "Remember this" points ahead if it ends in a colon, and otherwise back.
				return /[:：]\s*$/.test(sentence.text)
					? listedAfter(lines, index)
					: statementOf(all[place - 1] ?? lines[index - 1]);
			}),
		)
		.map(tidy)
		.filter(isWorthKeeping);

	return [...new Set(requests)];
}

function sentencesOf(line: OwnLine): OwnLine[] {
	const ends = [...line.bare.matchAll(SENTENCE_END)].filter(([, abbreviation]) => !abbreviation);
	const starts = [0, ...ends.map((end) => end.index + end[0].length)];

	return starts
		.map((start, index) => ({
			...line,
			text: line.text.slice(start, starts[index + 1]).trimEnd(),
			bare: line.bare.slice(start, starts[index + 1]).trimEnd(),
		}))
		.filter(({ text }) => text !== "");
}

/** Undefined when the sentence is no request, and empty when it does not say what to keep. */
function askedIn({ text, bare }: OwnLine): string | undefined {
	if (text.length > LONGEST || (QUESTION.test(bare) && !POLITE_QUESTION.test(bare)))
		return undefined;

	const lead = LEADS.map((each) => each.exec(bare)).find(Boolean);
	const ending = ENDINGS.map((each) => each.exec(bare)).find(Boolean);

	if (!lead && !ending) return undefined;

	const start = lead ? lead.index + lead[0].length : 0;
	const asked = tidy(
		text.slice(start, ending ? ending.index + (ending[1]?.length ?? 0) : undefined),
	);

	return /[\p{L}\p{N}]/u.test(asked) ? asked : "";
}

/** The items of a list, or else the one line that follows. */
function listedAfter(lines: readonly OwnLine[], index: number): string[] {
	// In an item of a list, the items after it are its equals, and not what it introduces.
	const rest = lines[index]?.isItem ? [] : lines.slice(index + 1, index + 1 + LONGEST_LIST);
	const end = rest.findIndex(({ isItem }) => !isItem);

	return rest
		.slice(0, end === -1 ? undefined : Math.max(1, end))
		.map((line) => askedIn(line) ?? line.text);
}

function statementOf(sentence: OwnLine | undefined): string[] {
	const isOwn = sentence && /\p{L}/u.test(sentence.bare) && !QUESTION.test(sentence.bare);

	return isOwn && askedIn(sentence) === undefined ? [sentence.text] : [];
}

function tidy(text: string): string {
	return text
		.replace(/^(?:\*\*)?[\s:,，：、–—]*(?:\*\* |- )?(?:please,? )?/i, "")
		.trimEnd()
		.replace(/[.!?。！]$/, "");
}

function isWorthKeeping(text: string): boolean {
	const isPhrase = /\S\s+\S|[^\p{sc=Latin}\p{sc=Cyrillic}\p{P}]{3}/u.test(text);

	return text.length <= LONGEST && isPhrase && !INCOMPLETE.test(text);
}
