import { reportLostWords } from "../edits/restore-words";
import type { Wiki } from "../wiki";
import { closeEntries } from "./close-entries";
import type { AbortResult } from "./results";
import { groupOf, sourceOf } from "./store";

const LISTED_ENTRIES = 100;

/** Closes the open ingest and leaves the inbox as it is. Pages already written stay. */
export async function abort(wiki: Wiki, client: string): Promise<AbortResult> {
	const { result: closed } = await wiki.writer.apply({
		client,
		action: "abort",
		guards: [],

		async plan(draft) {
			const state = await wiki.ingests.read(draft);

			if (!state.open) return undefined;

			await wiki.tracker.sweep();
			draft.group = groupOf(state.open);

			const { cited, twins } = await closeEntries(wiki, draft, state, []);

			await wiki.ingests.write(draft, { ...state, open: undefined, twins });

			return { ingest: state.open, cited };
		},
	});

	if (!closed) return { ingest_id: 0, aborted: false, archived: [], warnings: [] };

	return {
		ingest_id: closed.ingest.id,
		aborted: true,
		archived: closed.cited.slice(0, LISTED_ENTRIES).map(sourceOf),
		...(await reportLostWords(wiki, groupOf(closed.ingest))),
	};
}
