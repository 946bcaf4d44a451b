import { isUnspaced } from "./scripts";

/** Each opening mark, and those that may close it, its own first. People mix straight marks with curly ones. */
const CLOSERS: Readonly<Record<string, string>> = {
	'"': '"”',
	"＂": "＂",
	"“": '”"',
	"”": "”",
	"„": '“”"',
	"«": "»",
	"»": "«",
	"「": "」",
	"『": "』",
	"'": "'",
	"‘": "’",
	"‚": "‘’",
	"‹": "›",
};

const MARK = /["＂“”„«»「」『』'‘’‚‹›]/g;

/** Any other mark may face either way, or be an apostrophe or a sign for inches. */
const ALWAYS_OPENS = "„「『‚";
const ALWAYS_CLOSES = "」』";

const MOST_OPEN = 8;
const REACH = 2_000;

/** From an opening mark to just after its closing mark. */
export interface Marked {
	readonly start: number;
	readonly end: number;
}

/** The outermost pairs of quotation marks in a passage's mask, in order. */
export function markedSpans(mask: string): Marked[] {
	const spans: Marked[] = [];
	let open: number[] = [];

	for (const { 0: mark, index } of mask.matchAll(MARK)) {
		const closes = open.map((at) => canClose(mask, at, index)).lastIndexOf(true);
		const start = open[closes];

		if (start !== undefined) {
			while ((spans.at(-1)?.start ?? -1) > start) spans.pop();

			spans.push({ start, end: index + 1 });
			open = open.slice(0, closes);
		} else if (mark in CLOSERS && canOpen(mask, index)) {
			open = [...open.slice(1 - MOST_OPEN), index];
		}
	}

	return spans;
}

function canOpen(mask: string, at: number): boolean {
	const [before = "", mark = "", after = ""] = neighbourhood(mask, at);

	if (ALWAYS_OPENS.includes(mark)) return true;

	// French leaves a space inside its marks.
	if (after.trim() === "" && mark !== "«") return false;

	return !isWordCharacter(before) || (mark !== "'" && isUnspaced(after)) || mark === "“";
}

function canClose(mask: string, opening: number, at: number): boolean {
	const [before = "", mark = "", after = ""] = neighbourhood(mask, at);
	const opener = mask.charAt(opening);

	const closers = CLOSERS[opener] ?? "";

	if (!closers.includes(mark)) return false;
	if (mark !== closers[0] && closesProperly(mask.slice(at + 1, at + REACH), opener)) return false;
	if (ALWAYS_CLOSES.includes(mark) || mark === "»" || (opener === "“" && mark === "”")) return true;
	if (before.trim() === "") return false;

	return !isWordCharacter(after) || before >= "\u2e80";
}

/** Whether a mark's own closer comes later, so that a mark of another kind is only inside it. */
function closesProperly(rest: string, opener: string): boolean {
	const closer = rest.indexOf(CLOSERS[opener]?.charAt(0) ?? "");
	const reopening = rest.indexOf(opener);

	return opener === '"'
		? closer !== -1 && !canOpen(rest, closer)
		: closer !== -1 && (reopening === -1 || closer < reopening);
}

function neighbourhood(mask: string, at: number): string[] {
	return [mask.charAt(at - 1), mask.charAt(at), mask.charAt(at + 1)];
}

function isWordCharacter(character: string): boolean {
	return /[\p{L}\d]/u.test(character) && !isUnspaced(character);
}
