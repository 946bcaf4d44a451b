import { commentsIn, sliceAround } from "../../markdown/comments";
import { withoutFactLines } from "../../memory/documents/document-note";
import { listLearnings } from "../../memory/learnings/list";
import { holdsIn, projectName } from "../../memory/learnings/project-name";
import { memoryPath } from "../../memory/memory";
import { passageRanker } from "../../search/best-passages";
import type { Hit, IndexedNote } from "../../search/indexed-note";
import { isNamedBy } from "../../search/name-match";
import { headingOf, proseStartOf, type Passage } from "../../search/passages";
import { correctionsOf, rank } from "../../search/rank";
import type { Ranking } from "../../search/ranking";
import type { Range } from "../../search/snippet";
import { largestThatFits, sizeOf } from "../../vault/fitting";
import { isInside } from "../../vault/paths";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";

const NOTES = 30;
const PASSAGES_PER_NOTE = 30;

/** The folders of memory that record what was said, which is not what is known. */
const RECORDS = ["sessions", "signals"];

/** Each further passage of a note is worth this much less, so that one note cannot fill the budget. */
const DECAY = 0.85;

/** Below this share of the best, a passage is noise, however much budget is left. */
const WEAKEST = 0.25;

/** A passage is cut to fill the budget only if this much of it would be left. */
const SHORTEST_CUT = 200;

export interface RecalledPassage {
	readonly path: string;
	/** Empty above the first heading. */
	readonly heading: string;
	/** As it stands in the note, less HTML comments. It ends in `…` if it was cut. */
	readonly text: string;
}

export interface RecallResult {
	readonly passages: readonly RecalledPassage[];
	/** How many notes match. */
	readonly total: number;
	/** What each misspelt word was taken for. */
	readonly corrected?: Readonly<Record<string, string>>;
}

interface Candidate {
	readonly note: IndexedNote;
	readonly passage: Passage;
	readonly worth: number;
}

/**
 * The whole result, as JSON, takes at most `budget` characters.
 *
 * @param project When it is known, other projects' learnings are left out.
 */
export function recall(
	wiki: Wiki,
	query: string,
	budget: number,
	project?: string,
): Promise<RecallResult> {
	return wiki.search.using(["pages", "memory"], async (selection) => {
		const ranking = rank(query, selection);
		const hits = ranking.top(ranking.total).filter(worthRecalling(wiki, project));
		const passages: RecalledPassage[] = [];
		const result = { passages, total: hits.length, corrected: correctionsOf(ranking) };
		const present = presenter(wiki);
		let room = budget - sizeOf(result);

		for (const candidate of candidatesOf(hits.slice(0, NOTES), ranking)) {
			const whole = await present(candidate);

			if (whole.text === "") continue;

			const fitted = fit(whole, room - ",".length, passages.length === 0 ? 1 : SHORTEST_CUT);

			if (!fitted || passages.some(({ text }) => text === whole.text)) continue;

			passages.push(fitted);
			room -= sizeOf(fitted) + ",".length;
			if (room < SHORTEST_CUT) break;
		}

		return result;
	});
}

function worthRecalling(wiki: Wiki, project: string | undefined): (hit: Hit) => boolean {
	const records = RECORDS.map((folder) => memoryPath(wiki, folder));
	const name = project && projectName(project);
	const foreign = name
		? listLearnings(wiki, name).filter((learning) => !holdsIn(learning, name))
		: [];
	const foreignPaths = new Set(foreign.map(({ path }) => path));

	return ({ note: { path } }) =>
		!foreignPaths.has(path) && !records.some((folder) => isInside(path, folder));
}

/** A passage is worth as much for its note as for its own words. */
function candidatesOf(best: readonly Hit[], ranking: Ranking): Candidate[] {
	const rankPassages = passageRanker(ranking.concepts);

	// All of a note is about what its name says, whether or not a passage repeats it.
	const hits = best.map(({ note, score }) => {
		const isNamed = isNamedBy(note, ranking.concepts);
		const passages = rankPassages(note).filter(
			(each, place) => each.score > 0 || place === 0 || isNamed,
		);

		return { note, score, passages };
	});

	const bestNote = hits[0]?.score || 1;
	const bestPassage = Math.max(...hits.map(({ passages }) => passages[0]?.score ?? 0)) || 1;

	return hits
		.flatMap(({ note, score, passages }) =>
			passages.slice(0, PASSAGES_PER_NOTE).map(({ passage, score: own }, place) => ({
				note,
				passage,
				worth: (DECAY ** place * ((score || bestNote) / bestNote + own / bestPassage)) / 2,
			})),
		)
		.filter(({ worth }) => worth >= WEAKEST)
		.sort((a, b) => b.worth - a.worth);
}

function presenter(wiki: Wiki): (candidate: Candidate) => Promise<RecalledPassage> {
	const commentsByNote = new Map<IndexedNote, readonly Range[]>();

	return async ({ note, passage }) => {
		const text = await wiki.search.textOf(note);
		const comments = commentsByNote.get(note) ?? commentsIn(text, ["<!--"]);
		const body = sliceAround(text, [proseStartOf(text, passage), passage.end], comments).trim();

		commentsByNote.set(note, comments);

		return {
			path: note.path,
			heading: headingOf(text, passage) ?? "",
			text: withoutFactLines({ path: note.path, text }, body),
		};
	};
}

function fit(
	passage: RecalledPassage,
	room: number,
	shortest: number,
): RecalledPassage | undefined {
	if (sizeOf(passage) <= room) return passage;

	const cutTo = (length: number): RecalledPassage => ({
		...passage,
		text: clip(passage.text, length),
	});
	const length = largestThatFits(passage.text.length, (each) => sizeOf(cutTo(each)) <= room);

	return length > shortest ? cutTo(length) : undefined;
}
