import { shownNameOf } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import type { LoggedEntry } from "../../../wiki/brief/results";
import { dayName } from "../../dates";
import { withLinkLabels } from "../../labels";
import type { Item } from "../items";

/** The marks and the date with which a log entry opens, such as `## [2026-05-03] `. */
const OPENING =
	/^\D*\d{4}\D\d\d?\D\d\d?日?(?:[ T]\d\d:[\d:.+Z-]+)?(?:\]{1,2}|\*\*|[`*])?[\s|:：—–-]*/;

const LONGEST_ENTRY = 600;

export function fileItem(path: string, icon: string): Item {
	return {
		key: path,
		place: { path },
		icon: { id: icon },
		title: shownNameOf(path),
	};
}

export function sourceItem(path: string): Item {
	return fileItem(path, "file-input");
}

export function logItem({ date, text, line }: LoggedEntry, path: string, now: string): Item {
	const lines = withLinkLabels(clip(text, LONGEST_ENTRY).replace(OPENING, "")).split("\n");
	const [first = date, ...rest] = lines.map((each) => each.trim()).filter(Boolean);
	const title = first.replace(/\|$/, "").replaceAll(" | ", " · ").trim();

	return {
		key: `${date} ${title}`,
		place: { path, line },
		icon: { id: "scroll-text" },
		title,
		aside: dayName(date, now),
		detail: rest.join("\n"),
	};
}
