import { locateInVault, type Draft } from "../../changes/draft";
import { decodeText, lineEndingOf, withLineEndings } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { checkPath, extensionOf } from "../../vault/paths";
import { planSummary, type SummaryResult } from "../index/summary";
import type { Wiki } from "../wiki";
import { callerGuards, checkOwner } from "./guards";
import { revisionOf } from "./open-note";
import { reportOn, type PageReport } from "./report";

export interface WriteRequest {
	readonly client: string;
	readonly path: string;
	readonly content: string;
	readonly revision?: string;
	/** The page's description in the index. */
	readonly summary?: string;
}

export interface WriteResult extends PageReport, SummaryResult {
	readonly path: string;
	readonly revision: string;
	readonly created: boolean;
}

/** Creates a file, or replaces one whose current revision the caller holds. */
export async function writeNote(wiki: Wiki, request: WriteRequest): Promise<WriteResult> {
	const path = checkPath(await locateInVault(wiki.host.files, checkPath(request.path)));

	if (extensionOf(path) === "") {
		throw new SparksError("invalid_input", `Give the file's extension too, as in ${path}.md.`);
	}

	const { result } = await wiki.writer.apply({
		client: request.client,
		action: "write",
		guards: callerGuards(wiki),
		plan: (draft) => plan(wiki, draft, { ...request, path }),
	});

	return { path, ...result, ...(await reportOn(wiki, path, { isNew: result.created })) };
}

async function plan(
	wiki: Wiki,
	draft: Draft,
	{ path, content, revision, summary }: WriteRequest,
): Promise<SummaryResult & { revision: string; created: boolean }> {
	checkOwner(wiki, path, (await wiki.host.files.stat(path)) !== undefined);
	await wiki.tracker.catchUp([path]);

	const before = await draft.read(path);

	await checkRevision(path, before, revision);
	draft.group = await wiki.ingests.openGroup();
	await draft.writeText(path, inStyleOf(before, content.replace(/^\ufeff/, "")));

	return {
		revision: await revisionOf((await draft.read(path)) ?? ""),
		created: !before,
		...(summary === undefined ? {} : await planSummary(wiki, draft, path, summary)),
	};
}

/** The error never gives the current revision, or a caller could overwrite without reading. */
export async function checkRevision(
	path: string,
	bytes: Uint8Array | undefined,
	given: string | undefined,
): Promise<void> {
	if (given === (bytes && (await revisionOf(bytes)))) return;

	if (!bytes) {
		throw new SparksError(
			"conflict",
			`${path} has been moved or deleted since you read it. To create it anew, give no revision.`,
		);
	}

	throw new SparksError(
		"conflict",
		given === undefined
			? `${path} exists. Read it to the end, and pass its revision to replace it.`
			: `${path} has changed since you read it. Read it again, and redo your change on the new text.`,
	);
}

/** Models write LF whatever they read, which would otherwise change every line of a CRLF file. */
function inStyleOf(before: Uint8Array | undefined, content: string): string {
	const usesCrlf = before && lineEndingOf(decodeText(before).text) === "\r\n";

	return usesCrlf && !content.includes("\r\n") ? withLineEndings(content, "\r\n") : content;
}
