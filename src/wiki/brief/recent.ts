import { findEntries, readLog } from "../../markdown/log-entries";
import { isNewestFirst } from "../../markdown/log-form";
import { localDate, localTimestamp } from "../../vault/calendar";
import { compareText } from "../../vault/paths";
import { peekText } from "../pages/peek";
import type { Wiki } from "../wiki";
import type { LoggedEntry, NewSource, UpdatedPage } from "./results";

/** The moment from which a brief counts. Dates count from the start of its calendar day. */
export type Since = number;

export async function recentLog(wiki: Wiki, since: Since): Promise<LoggedEntry[]> {
	const firstDay = localDate(wiki.host.clock, since);
	const log = await peekText(wiki, wiki.profile.log);
	const entries = readLog(log);

	return (isNewestFirst(log, findEntries(log)) ? entries : entries.reverse())
		.filter(({ date }) => date >= firstDay)
		.sort((a, b) => compareText(b.date, a.date));
}

export function recentSources({ manifest, layout, host }: Wiki, since: Since): NewSource[] {
	return manifest.files
		.all()
		.filter(
			({ role, mtime, path }) => role === "source" && mtime >= since && !layout.isRetired(path),
		)
		.sort((a, b) => b.mtime - a.mtime || compareText(a.path, b.path))
		.map(({ path, mtime }) => ({ path, mtime: localTimestamp(host.clock, mtime) }));
}

/** A page that gives no date of its own goes by its file's time. */
export function recentPages({ manifest, host }: Wiki, since: Since): UpdatedPage[] {
	const firstDay = localDate(host.clock, since);

	return manifest.db
		.rows<Omit<UpdatedPage, "updated"> & { updated: string | null; mtime: number }>(
			`SELECT path, title, coalesce(type, '') AS type, coalesce(maturity, '') AS maturity, updated, mtime
			FROM notes CROSS JOIN files ON files.id = notes.file
			WHERE role = 'page' AND NOT generated AND (updated >= ? OR (updated IS NULL AND mtime >= ?))`,
			firstDay,
			since,
		)
		.map(({ mtime, ...page }) => ({
			...page,
			updated: page.updated ?? localDate(host.clock, mtime),
		}))
		.sort((a, b) => compareText(b.updated, a.updated) || compareText(a.path, b.path));
}
