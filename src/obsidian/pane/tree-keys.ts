interface Outlined {
	readonly level: number;
	readonly expanded?: boolean;
	readonly check?: unknown;
}

const ROWS_IN_A_PAGE = 10;

/** What a key does in a tree: the row to move to, what to run, or nothing if it is not ours. */
export function moveFor(
	event: KeyboardEvent,
	rows: readonly Outlined[],
	current: number,
): number | "activate" | "toggle" | "letter" | undefined {
	const row = rows[current];
	const within = (index: number): number => Math.max(0, Math.min(index, rows.length - 1));

	if (!row) return undefined;

	// With a modifier, Enter opens in a new tab. Other modified keys are Obsidian's hotkeys.
	if (event.key === "Enter") return "activate";
	if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return undefined;

	switch (event.key) {
		case " ":
			return row.check ? "toggle" : "activate";
		case "ArrowDown":
			return within(current + 1);
		case "ArrowUp":
			return within(current - 1);
		case "PageDown":
			return within(current + ROWS_IN_A_PAGE);
		case "PageUp":
			return within(current - ROWS_IN_A_PAGE);
		case "Home":
			return 0;
		case "End":
			return rows.length - 1;
		case "ArrowRight":
			if (row.expanded === undefined) return current;

			return row.expanded ? within(current + 1) : "activate";
		case "ArrowLeft":
			return row.expanded ? "activate" : parentOf(rows, current, row.level);
		default:
			return "letter";
	}
}

function parentOf(rows: readonly Outlined[], index: number, level: number): number {
	const parent = rows.slice(0, index).findLastIndex((row) => row.level < level);

	return parent === -1 ? index : parent;
}
