import type { Database } from "../../manifest/database";
import { CROWD, type SignatureKind } from "../../manifest/signatures";
import { likenessOf } from "../../markdown/text-sketch";
import { compareText, fold, nameOf } from "../../vault/paths";
import { candidateOf, type Candidate } from "./candidate";
import {
	areFilledInAlike,
	areSiblings,
	areSubjectAndSummary,
	areTranslations,
	haveOneName,
} from "./set-apart";

/** Shares of their runs of words that two pages have in common. */
export const ALIKE = 0.5;
const NEARLY_THE_SAME = 0.75;
const THE_SAME = 0.97;

/** More pages than this with the very same text are a template that nobody has filled in. */
const MOST_COPIES = 3;

/** Another page on the same subject. */
export interface Double {
	readonly path: string;
	readonly by: "name" | "text";
}

interface Sharers {
	readonly pages: readonly Candidate[];
	/** Some signature was passed over, because a crowd of pages has it. */
	readonly isCrowded: boolean;
}

/** In order of path. The answer depends only on the pages that `lookalikesOf` gives. */
export function doublesOf(db: Database, page: Candidate): Double[] {
	const named = byName(page, sharersOf(db, page, "name"));
	const copied = byText(page, sharersOf(db, page, "text"));

	return [
		...copied.map(({ path }): Double => ({ path, by: "text" })),
		...named
			.filter(({ file }) => !copied.some((other) => other.file === file))
			.map(({ path }): Double => ({ path, by: "name" })),
	].sort((a, b) => compareText(a.path, b.path));
}

export function textLikeness({ sketch }: Candidate, other: Candidate): number {
	return sketch && other.sketch ? likenessOf(sketch, other.sketch) : 0;
}

function byName(page: Candidate, { pages }: Sharers): Candidate[] {
	const rivals = pages.filter((other) => mayBeOne(page, other) && haveOneName(page, other));
	const namesakes = rivals.filter(({ path }) => fold(nameOf(path)) === fold(nameOf(page.path)));

	// A file name that is in three folders is how each of them is laid out.
	return namesakes.length > 1 ? rivals.filter((other) => !namesakes.includes(other)) : rivals;
}

/** Where a third page is much like these two, what they share is a template's. */
function byText(page: Candidate, { pages, isCrowded }: Sharers): Candidate[] {
	const alike = pages.filter((other) => textLikeness(page, other) >= ALIKE);
	const least = isCrowded || alike.length > 1 ? THE_SAME : NEARLY_THE_SAME;
	const copies = alike.filter((other) => textLikeness(page, other) >= least);

	return copies.length < MOST_COPIES
		? copies.filter((other) => mayBeOne(page, other) && !areFilledInAlike(page, other))
		: [];
}

function mayBeOne(a: Candidate, b: Candidate): boolean {
	return !areTranslations(a, b) && !areSubjectAndSummary(a, b) && !areSiblings(a, b);
}

function sharersOf(db: Database, { file }: Candidate, kind: SignatureKind): Sharers {
	const groups = db
		.values<string>("SELECT key FROM signatures WHERE file = ? AND kind = ?", file, kind)
		.map((key) =>
			db.values<number>(
				`SELECT file FROM signatures WHERE key = ? AND kind = ? LIMIT ${CROWD + 1}`,
				key,
				kind,
			),
		);

	const few = groups.filter((group) => group.length <= CROWD);

	return {
		pages: [...new Set(few.flat())].flatMap((id) => (id !== file && candidateOf(db, id)) || []),
		isCrowded: few.length < groups.length,
	};
}
