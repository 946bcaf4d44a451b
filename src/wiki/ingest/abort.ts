import type { Wiki } from "../wiki";
import { closeEntries } from "./close-entries";
import type { AbortResult } from "./results";
import { groupOf, sourceOf } from "./store";

const LISTED_ENTRIES = 100;

/** Closes the open ingest and leaves the inbox as it is. Pages already written stay. */
export async function abort(wiki: Wiki, client: string): Promise<AbortResult> {
	const { result } = await wiki.writer.apply({
		client,
		action: "abort",
		guards: [],

		async plan(draft): Promise<AbortResult> {
			const state = await wiki.ingests.read(draft);

			if (!state.open) return { ingest_id: 0, aborted: false, archived: [] };

			await wiki.tracker.sweep();
			draft.group = groupOf(state.open);

			const { cited, twins } = await closeEntries(wiki, draft, state, []);

			await wiki.ingests.write(draft, { ...state, open: undefined, twins });

			return {
				ingest_id: state.open.id,
				aborted: true,
				archived: cited.slice(0, LISTED_ENTRIES).map(sourceOf),
			};
		},
	});

	return result;
}
