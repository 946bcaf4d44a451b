import { CROWD, formsOf, type SignatureKind } from "../../manifest/signatures";
import { notesResembling } from "../../search/resemblance";
import { fileKey } from "../../vault/link-resolver";
import { compareText } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";
import { candidateOf, type Candidate } from "./candidate";
import { ALIKE, textLikeness } from "./doubles";
import { areFilledInAlike, areSubjectAndSummary, areTranslations } from "./set-apart";

const MOST = 5;

/** How closely another page's words must resemble this one's, and if one name is in the other. */
const SAME_SUBJECT = 0.4;
const SAME_SUBJECT_IF_NAMED = 0.15;

/** The strongest first. */
const REASONS = [
	"same name",
	"shared alias",
	"nearly the same text",
	"similar text",
	"similar name",
] as const;

type Reason = (typeof REASONS)[number];
type Match = readonly [other: Candidate, why: Reason];

export interface SimilarPage {
	readonly path: string;
	readonly title: string;
	readonly why: Reason;
}

/** The pages that this one might repeat. Its words are compared only if search is quick to ask. */
export async function similarPages(wiki: Wiki, path: string): Promise<SimilarPage[]> {
	const page = pageAt(wiki, path);
	if (!page) return [];

	const matches = [
		...bySignature(wiki, page),
		...(await byWords(wiki, page)),
		...(await bySpelling(wiki, page)),
	]
		.filter((match) => isWorthTelling(page, match))
		.sort(([, a], [, b]) => REASONS.indexOf(a) - REASONS.indexOf(b));

	return matches
		.filter(([{ file }], at) => matches.findIndex(([other]) => other.file === file) === at)
		.slice(0, MOST)
		.map(([other, why]) => ({ path: other.path, title: clip(other.title, 100), why }));
}

/** A page is bound to read like the summary of its source, and a stub like others of its form. */
function isWorthTelling(page: Candidate, [other, why]: Match): boolean {
	if (other.file === page.file || areTranslations(page, other)) return false;

	if (why === "similar text" && areSubjectAndSummary(page, other)) return false;

	return !why.endsWith("text") || !areFilledInAlike(page, other);
}

function bySignature({ manifest: { db } }: Wiki, page: Candidate): Match[] {
	const signatures = db.rows<{ key: string; kind: SignatureKind }>(
		"SELECT key, kind FROM signatures WHERE file = ?",
		page.file,
	);

	const sharers = signatures.flatMap(({ key, kind }) => {
		const rows = db.rows<{ file: number; kind: SignatureKind }>(
			`SELECT file, kind FROM signatures WHERE key = ? LIMIT ${CROWD + 1}`,
			key,
		);

		// A long series of dated pages, or all that were made from one template.
		if (rows.length > CROWD) return [];

		return rows.flatMap((row): Match[] => {
			const other = row.file === page.file ? undefined : candidateOf(db, row.file);
			const why = other && reasonFor([kind, row.kind], textLikeness(page, other));

			return other && why ? [[other, why]] : [];
		});
	});

	return sharers.sort(([a], [b]) => compareText(a.path, b.path));
}

function reasonFor(kinds: readonly SignatureKind[], likeness: number): Reason | undefined {
	if (kinds.includes("text")) return likeness >= ALIKE ? "nearly the same text" : undefined;
	if (kinds.includes("family")) return "similar name";

	return kinds.includes("alias") ? "shared alias" : "same name";
}

/** File names that are a slip of the finger away. */
async function bySpelling(wiki: Wiki, page: Candidate): Promise<Match[]> {
	const { manifest, tracker, host } = wiki;
	const names = await tracker.whileSteady(() => manifest.names(pacer(host.clock)));

	return names
		.near(fileKey(page.path))
		.near.slice(0, CROWD)
		.flatMap(({ name }) => manifest.files.pathsWithKey(name).slice(0, CROWD))
		.flatMap((path) => pageAt(wiki, path) ?? [])
		.map((other) => [other, "similar name"]);
}

async function byWords(wiki: Wiki, page: Candidate): Promise<Match[]> {
	if (!wiki.search.isQuickFor("pages")) return [];

	// The page is written by now, and a search that fails must not say otherwise.
	const found = await wiki.search
		.using(["pages"], (selection) => {
			const note = selection.corpus.get(page.path);

			return note ? notesResembling(note, selection) : [];
		})
		.catch(() => []);

	return found.flatMap(({ note, share }): Match[] => {
		const other = share >= SAME_SUBJECT_IF_NAMED && pageAt(wiki, note.path);

		if (!other) return [];
		if (share >= SAME_SUBJECT) return [[other, "similar text"]];

		return holdsTitle(page, other) || holdsTitle(other, page) ? [[other, "similar name"]] : [];
	});
}

function holdsTitle({ title }: Candidate, other: Candidate): boolean {
	const [whole = "", part = ""] = [title, other.title].map((name) => formsOf(name)[0]);

	return part.length > whole.length / 3 && whole.includes(part);
}

function pageAt({ manifest: { db, files } }: Wiki, path: string): Candidate | undefined {
	const file = files.get(path);

	return file && candidateOf(db, file.id);
}
