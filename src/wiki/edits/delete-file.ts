import { callerGuards, checkRemovable } from "../pages/guards";
import type { Wiki } from "../wiki";
import { canvasesMissing } from "./canvases";
import { chosenFile } from "./chosen-file";
import { linksAround, reportInbound, type InboundReport } from "./inbound";
import { LinkTargets } from "./link-targets";

export interface DeleteRequest {
	readonly client: string;
	readonly path: string;
	/** The most characters that the result may take. */
	readonly budget: number;
}

export interface DeleteResult extends InboundReport {
	readonly path: string;
}

/** Links to the file stay as they are, since only their writer can say what should replace them. */
export async function deleteFile(wiki: Wiki, request: DeleteRequest): Promise<DeleteResult> {
	const { result } = await wiki.writer.apply({
		client: request.client,
		action: "delete",
		guards: callerGuards(wiki),

		async plan(draft) {
			// Open editors have just been saved, and a link may be anywhere.
			await wiki.tracker.sweep();

			const path = await chosenFile(wiki, request.path);

			checkRemovable(wiki, path);
			draft.group = await wiki.ingests.openGroup();
			await draft.write(path, undefined);

			return { path, notes: notesLinkingTo(wiki, path) };
		},
	});

	const { path, notes } = result;
	const before = new LinkTargets(wiki, [path]);
	const canvases = await canvasesMissing(wiki, path, (link) => before.resolve(link) === path);

	return { path, ...reportInbound(wiki, [...notes, ...canvases], request.budget / 2) };
}

function notesLinkingTo(wiki: Wiki, path: string): string[] {
	const targets = new LinkTargets(wiki);

	return [...linksAround(wiki, path)].flatMap(([holder, links]) =>
		holder !== path && links.some((link) => targets.resolve(link) === path) ? [holder] : [],
	);
}
