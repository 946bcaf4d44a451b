import type { StoredItem } from "../../../manifest/items";
import { compareText } from "../../../vault/paths";
import type { Collection } from "../collection";
import { distinct, sameTextKey } from "../distinct";
import { linkedText, via } from "../markup";

const NO_STATUS = "uncategorized";

/** Any other status comes after these, in order of name. */
const STATUSES = ["active", "shipping", "shipped", "backlog", "parked", "done", NO_STATUS];

export const ideas: Collection = {
	name: "Ideas",
	title: "Ideas",
	reads: { kinds: ["note", "idea:"], feed: "ideas" },
	whenEmpty: "_No ideas captured yet._",
	countLine: ({ length }) => `${length} idea(s) tracked.`,

	list(items) {
		const notes = items.filter(({ kind }) => kind === "note");
		const captured = items.filter(({ kind }) => kind !== "note");

		return [...notes, ...distinct(captured, ({ text }) => text)]
			.map((item) => ({ item, status: statusOf(item) }))
			.sort((a, b) => rankOf(a.status) - rankOf(b.status) || compareText(a.status, b.status))
			.map(({ item, status }) => ({
				markdown: `- ${linkedText(item.text)} ${via(item)}`,
				path: item.path,
				group: status.charAt(0).toUpperCase() + status.slice(1),
				signs: { names: [item.text], file: item.kind === "note" ? item.path : undefined },
			}));
	},
};

function statusOf({ detail }: StoredItem): string {
	return sameTextKey(detail) || NO_STATUS;
}

function rankOf(status: string): number {
	return STATUSES.includes(status) ? STATUSES.indexOf(status) : STATUSES.length;
}
