import type { Draft } from "../../changes/draft";
import { setProperties } from "../../markdown/edits/edit-properties";
import { isSameValue } from "../../markdown/edits/property-block";
import { bodyOf } from "../../markdown/frontmatter";
import { SparksError } from "../../vault/errors";
import { isNote } from "../../vault/paths";
import { keepStale } from "../fixes/keep-stale";
import { planSummary, type SummaryResult } from "../index/summary";
import { callerGuards, checkOwner } from "../pages/guards";
import { revisionOf } from "../pages/open-note";
import { reportOn, type PageReport } from "../pages/report";
import { checkRevision } from "../pages/write";
import type { Wiki } from "../wiki";
import { withSource } from "./add-source";
import { chosenFile } from "./chosen-file";
import { appendTo, replaceOnce } from "./edit-text";
import { editingProperties } from "./editable-properties";
import { readGivenProperties } from "./given-properties";
import { updatedProperty, withUpdatedDate } from "./updated-date";

export interface EditRequest {
	readonly client: string;
	readonly path: string;
	readonly old_text?: string;
	readonly new_text?: string;
	readonly append?: string;
	readonly heading?: string;
	/** YAML. */
	readonly properties?: string;
	readonly add_source?: string;
	/** The page's description in the index. */
	readonly summary?: string;
	readonly revision?: string;
}

interface Planned extends SummaryResult {
	readonly path: string;
	/** Only for a caller who gave one, and so knows the whole text. */
	readonly revision?: string;
}

export interface EditResult extends Planned, PageReport {
	readonly changed: boolean;
}

/** Makes all the edits of one call as one change: the text, the appendix, then the properties. */
export async function editNote(wiki: Wiki, request: EditRequest): Promise<EditResult> {
	checkRequest(request);

	const { result, change } = await wiki.writer.apply({
		client: request.client,
		action: "edit",
		guards: callerGuards(wiki),
		plan: (draft) => plan(wiki, draft, request),
	});

	return { ...result, changed: change !== undefined, ...(await reportOn(wiki, result.path)) };
}

function checkRequest(request: EditRequest): void {
	const { old_text, new_text, append, heading, properties, add_source, summary } = request;

	const refuse = (advice: string): never => {
		throw new SparksError("invalid_input", advice);
	};

	if (old_text !== undefined && new_text === undefined) {
		refuse('Give new_text with old_text. To take the text out, give "".');
	}

	if (old_text === undefined && new_text) {
		refuse("Give old_text with new_text. To add text, use append.");
	}

	if (heading !== undefined && append === undefined) {
		refuse("heading only says where append goes. Give append too, or leave heading out.");
	}

	if ([old_text, append, properties, add_source, summary].every((each) => each === undefined)) {
		refuse("Give old_text and new_text, append, properties, add_source or summary.");
	}
}

async function plan(wiki: Wiki, draft: Draft, request: EditRequest): Promise<Planned> {
	const { revision, summary } = request;
	const path = await chosenFile(wiki, request.path);

	checkOwner(wiki, path, true);
	if (revision !== undefined) await checkRevision(path, await draft.read(path), revision);

	const before = await draft.readText(path);

	if (before === undefined) throw new SparksError("not_found", `${path} has just gone.`);

	const edited = await withProperties(wiki, path, withText(path, before, request), request);
	const isRevised = bodyOf(edited) !== bodyOf(before);
	const isDated = !isSameValue(updatedProperty(wiki, edited), updatedProperty(wiki, before));

	// Only the person changes the profile's properties, and a date that the caller gave stands.
	const needsDate = isRevised && isNote(path) && wiki.layout.roleOf(path) !== "profile";
	const keepsDate = isDated || setsDate(wiki, request);

	draft.group = await wiki.ingests.openGroup();
	await draft.writeText(path, needsDate && !keepsDate ? withUpdatedDate(wiki, edited) : edited);
	if (!isRevised && !keepsDate) await keepStale(wiki.manifest, draft.edits);

	return {
		path,
		revision: revision && (await revisionOf((await draft.read(path)) ?? "")),
		...(summary === undefined ? {} : await planSummary(wiki, draft, path, summary)),
	};
}

function withText(path: string, text: string, request: EditRequest): string {
	const { old_text, new_text = "", append, heading } = request;
	const replaced = old_text === undefined ? text : replaceOnce(path, text, old_text, new_text);

	return append === undefined ? replaced : appendTo(path, replaced, append, heading);
}

async function withProperties(
	wiki: Wiki,
	path: string,
	text: string,
	{ properties, add_source }: EditRequest,
): Promise<string> {
	if (properties === undefined && add_source === undefined) return text;

	return editingProperties(wiki, path, text, async () => {
		const set = properties ? setProperties(text, readGivenProperties(properties)) : text;

		return add_source === undefined ? set : withSource(wiki, path, set, add_source);
	});
}

function setsDate({ profile }: Wiki, { properties }: EditRequest): boolean {
	const keys = Object.keys(properties ? readGivenProperties(properties) : {});

	return keys.some((key) => profile.updated_keys.includes(key.toLowerCase()));
}
