import type { Draft } from "../../changes/draft";
import { lockedNote } from "../../changes/own-words";
import { appendText } from "../../markdown/edits/append-text";
import { PropertyBlock } from "../../markdown/edits/property-block";
import { bodyStartOf, splitFrontmatter } from "../../markdown/frontmatter";
import { isGenerated } from "../../markdown/generated";
import { isLocked, keptSpans } from "../../markdown/kept-text";
import { markedBlocks } from "../../markdown/marked-block";
import type { Properties } from "../../markdown/metadata";
import { parseNote } from "../../markdown/parse-note";
import { SparksError } from "../../vault/errors";
import { firstThatFit } from "../../vault/fitting";
import { clip } from "../../vault/wording";
import { chosenFile } from "../edits/chosen-file";
import { editingProperties } from "../edits/editable-properties";
import { followLinks, type Followed } from "../edits/follow-links";
import { reportLinks, type LinkReport } from "../edits/link-report";
import { notesMentioning } from "../edits/mentions";
import { keepIngestInStep } from "../edits/move-records";
import { Relocation } from "../edits/relocation";
import { withUpdatedDate } from "../edits/updated-date";
import { keepStale } from "../fixes/keep-stale";
import { callerGuards, checkRemovable } from "../pages/guards";
import type { Wiki } from "../wiki";
import { asSection } from "./as-section";
import { mergeIndexLines } from "./merge-index-lines";
import { mergeProperties, namesOf, type PageText } from "./merge-properties";

export interface MergeRequest {
	readonly client: string;
	readonly from: string;
	readonly into: string;
	/** The most characters that the result may take. */
	readonly budget: number;
}

export interface MergeResult extends LinkReport {
	readonly from: string;
	readonly into: string;
	/** The heading that the text of `from` now stands under. Absent when `into` said it all. */
	readonly heading?: string;
	/** The values of `from`, as JSON, where `into` kept its own. */
	readonly properties_left: readonly { readonly key: string; readonly value: string }[];
	readonly properties_left_total?: number;
	readonly index_lines_removed: readonly string[];
}

interface Planned extends Followed {
	readonly move: Relocation;
	readonly heading: string;
	readonly properties: Properties;
	readonly indexLines: readonly string[];
}

/** Adds one page to the end of another, deletes it and repoints its links, as one change. */
export async function mergePages(wiki: Wiki, request: MergeRequest): Promise<MergeResult> {
	const { client, budget } = request;

	// This reads every page, and so is done before the lock is taken.
	const mentioning = await notesMentioning(wiki, await chosenFile(wiki, request.from));

	const { result } = await wiki.writer.apply({
		client,
		action: "merge",
		// The plan guards the two pages. The rest is bookkeeping, as in a move.
		guards: [],
		plan: (draft) => plan(wiki, draft, request, mentioning),
	});

	const { move, heading, properties, indexLines } = result;
	const left = Object.entries(properties).map(([key, value]) => ({
		key: clip(key),
		value: clip(JSON.stringify(value)),
	}));
	const listed = firstThatFit(left, budget / 5);

	return {
		from: move.from,
		into: move.to,
		heading: clip(heading) || undefined,
		properties_left: listed,
		properties_left_total: listed.length < left.length ? left.length : undefined,
		index_lines_removed: firstThatFit(
			indexLines.map((line) => clip(line, 500)),
			budget / 10,
		),
		...(await reportLinks(wiki, move, { ...result, mentioning }, budget / 2)),
	};
}

async function plan(
	wiki: Wiki,
	draft: Draft,
	request: MergeRequest,
	mentioning: readonly string[],
): Promise<Planned> {
	// Open editors have just been saved, and a link may be anywhere.
	await wiki.tracker.sweep();

	const from = await openPage(wiki, draft, request.from);
	const into = await openPage(wiki, draft, request.into);

	checkCanGo(from, into);

	const names = namesOf(wiki, from.path, await propertiesOf(wiki, from));
	const { heading, body, newAnchor } = asSection(from.text, into.text, names);
	const move = new Relocation(wiki, from.path, into.path, newAnchor);

	// The section stays in its own note until its links have been rewritten for the new place.
	await draft.writeText(from.path, `${from.text.slice(0, bodyStartOf(from.text))}\n${body}`);

	const planned = await wiki.tracker.whileSteady(async () => ({
		indexLines: await mergeIndexLines(wiki, draft, from.path, into.path),
		...(await followLinks(wiki, draft, move, { updateLinks: true, mentioning })),
	}));

	const properties = await join(wiki, draft, move);

	await keepIngestInStep(wiki, draft, move);

	return { ...planned, move, heading, properties };
}

/** Answers with the properties that were left. */
async function join(wiki: Wiki, draft: Draft, { from, to }: Relocation): Promise<Properties> {
	const [going = "", staying = ""] = [await draft.readText(from), await draft.readText(to)];
	const properties = await propertiesOf(wiki, { path: from, text: going });
	const section = going.slice(bodyStartOf(going));

	const { text, left } = await editingProperties(wiki, to, staying, () =>
		mergeProperties(wiki, { path: to, text: staying }, { path: from, properties }),
	);

	await draft.writeText(
		to,
		section.trim() ? withUpdatedDate(wiki, withSection(to, text, section)) : text,
	);

	// So the merged page is stale if either was, and is written before the other goes.
	await draft.write(from, await draft.read(to));
	await keepStale(wiki.manifest, draft.edits);
	await draft.move(from, to);

	for (const edit of draft.edits.filter(({ path }) => path === from || path === to)) {
		for (const guard of callerGuards(wiki)) await guard(edit);
	}

	return left;
}

function withSection(path: string, text: string, section: string): string {
	const joined = appendText(text, section);

	if (parseNote(joined).headings.length > parseNote(text).headings.length) return joined;

	throw new SparksError(
		"invalid_input",
		`${path} ends inside code or a comment that is never closed, and would hide what is added. Close it, then merge.`,
	);
}

async function openPage(wiki: Wiki, draft: Draft, given: string): Promise<PageText> {
	const path = await chosenFile(wiki, given);

	checkRemovable(wiki, path);

	const text = wiki.layout.roleOf(path) === "page" ? await draft.readText(path) : undefined;

	if (text === undefined || isGenerated(text)) {
		throw new SparksError(
			"invalid_input",
			`${path} is not a page, or is a generated one, so it cannot be merged.`,
		);
	}

	if (isLocked(text)) throw lockedNote(path);

	return { path, text };
}

function checkCanGo(from: PageText, into: PageText): void {
	if (from.path === into.path) {
		throw new SparksError("invalid_input", `from and into are both ${from.path}. Name two pages.`);
	}

	if (keptSpans(from.text).length > 0 || markedBlocks(from.text).length > 0) {
		throw new SparksError(
			"forbidden",
			`${from.path} holds text between %% keep %% markers, or Sparks' own, which has to stay where it is. Merge the other page into it instead.`,
		);
	}
}

function propertiesOf(wiki: Wiki, { path, text }: PageText): Promise<Properties> {
	return editingProperties(wiki, path, text, () =>
		splitFrontmatter(text) ? PropertyBlock.of(text).properties : {},
	);
}
