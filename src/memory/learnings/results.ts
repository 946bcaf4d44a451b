import { firstThatFit } from "../../vault/fitting";
import { clip } from "../../vault/wording";
import type { GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import { missingSections } from "./categories";
import type { Lesson } from "./learning";
import { listLearnings } from "./list";
import type { Plan } from "./plan";
import { holdsIn } from "./project-name";
import { rankLearnings } from "./rank";
import type { LearnRequest } from "./request";
import { summaryOf, type Summary } from "./summary";

const MOST_CANDIDATES = 4;
const ROOM_FOR_EXCERPTS = 1_000;

export interface LearnResult extends GateReport {
	/** `unchanged` when the note says all this already. */
	readonly status: "proposed" | "saved" | "unchanged";
	readonly mode: "create" | "update" | "append";
	readonly name: string;
	readonly path: string;
	readonly project: string;
	readonly version: number;
	readonly missing_sections: readonly string[];
	/** Of an update: how the hand-written text that stays begins, and the paragraphs that go. */
	readonly kept?: readonly string[];
	readonly removed?: readonly string[];
}

export interface Proposal extends LearnResult {
	/** The whole note, as it would be saved. */
	readonly text: string;
	/** The learnings that might be updated instead. */
	readonly candidates: readonly Summary[];
	/** Its id among those that wait for the person. Absent if it could not be held. */
	readonly proposal?: string;
}

/** A proposal as the person reviews it. */
export interface Preview extends Proposal {
	/** What the learning would say, and what it says now if it exists. */
	readonly after: Lesson;
	readonly before?: Lesson;
	/** Stands for exactly this change. */
	readonly revision: string;
}

export function resultOf(
	{ profile }: Memory,
	{ mode, content }: LearnRequest,
	{ name, path, project, lesson, isSaved, kept, removed }: Plan,
	status: LearnResult["status"],
): LearnResult {
	const judged = mode === "append" && content ? content : lesson.content;

	return {
		status: isSaved ? "unchanged" : status,
		mode: mode ?? "create",
		name,
		path,
		project,
		version: lesson.version,
		missing_sections: missingSections(profile, lesson.category, judged),
		kept: kept && excerpts(kept),
		removed: removed && excerpts(removed),
	};
}

function excerpts(texts: readonly string[]): readonly string[] {
	const shown = firstThatFit(
		texts.map((text) => clip(text, 80)),
		ROOM_FOR_EXCERPTS,
	);

	return shown.length < texts.length
		? [...shown, `and ${texts.length - shown.length} more`]
		: shown;
}

export async function candidatesFor(
	memory: Memory,
	{ path, project, lesson }: Plan,
): Promise<Summary[]> {
	const others = listLearnings(memory, project).filter(
		(each) => holdsIn(each, project) && each.path !== path,
	);
	const subject = clip([lesson.title, ...lesson.triggers].join(", "), 1_000);
	const ranked = await rankLearnings(memory, others, subject);

	return ranked.slice(0, MOST_CANDIDATES).map(({ learning }) => summaryOf(learning));
}
