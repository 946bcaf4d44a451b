import type { Draft } from "../../../changes/draft";
import { decodeText } from "../../../markdown/text";
import { stemOf } from "../../../vault/paths";
import type { Wiki } from "../../wiki";

/** The ids of an archive's entries that the draft leaves cited. Empty text stands for the whole day. */
export function citedEntries({ manifest }: Wiki, draft: Draft, archive: string): Set<string> {
	const planned = new Map(draft.edits.map(({ path, after }) => [path, after]));

	const links = manifest.db.rows<{ path: string; target: string; subpath: string }>(
		`SELECT holder.path, target, subpath FROM links
		JOIN files holder ON holder.id = links.file
		JOIN files day ON day.id = links.resolved
		WHERE day.path = ? AND holder.role NOT IN ('source', 'archive')`,
		archive,
	);

	const remaining = links.filter(({ path, target, subpath }) => {
		const bytes = planned.get(path);

		// A bare date is as likely to mean a daily note that was never written.
		if (subpath === "" && target === stemOf(archive)) return false;

		return !planned.has(path) || (!!bytes && decodeText(bytes).text.includes(subpath || target));
	});

	return new Set(remaining.map(({ subpath }) => subpath.toLowerCase()));
}
