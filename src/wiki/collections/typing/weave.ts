import { isHeading } from "../../../markdown/heading-line";
import { isBullet, isQuoted, type Row } from "./rows";
import type { Twins } from "./twins";

export interface Woven {
	readonly rows: readonly Row[];
	/** Those of them that are the person's. */
	readonly typed: ReadonlySet<Row>;
}

/** The fresh rows with the typed ones among them. An item that was edited stands for its twin. */
export function weave(
	old: readonly Row[],
	fresh: readonly Row[],
	twins: Twins,
	typedRows: ReadonlySet<Row>,
): Woven {
	const above = placeRemarks(old, fresh, twins, typedRows);
	const oldPlaceOf = new Map(old.map((row, index) => [twins.of(row), index]));
	const typed = new Set(typedRows);

	const rows = fresh.flatMap((row, index) => {
		const remarks = above.get(index) ?? [];
		const place = oldPlaceOf.get(row) ?? -1;
		const twin = old[place];
		const remark = remarks.at(-1);

		// Below a remark, the spacing is as the person left it.
		const keptGap = remark && old[place - 1] === remark ? twin?.gap : undefined;
		const gap = keptGap ?? (remark && isBullet(remark) && isBullet(row) ? "" : row.gap);

		if (!twin || !typedRows.has(twin)) return [...remarks, { ...row, gap }];

		const edited = { ...twin, gap };

		typed.add(edited);

		return [...remarks, edited];
	});

	return { rows: [...rows, ...(above.get(fresh.length) ?? [])], typed };
}

/**
 * The typed rows, by the index of the fresh row that they go above. A remark stays under the item
 * that it followed. A section of the person's own stays above what followed it, or new items would
 * land under their heading.
 */
function placeRemarks(
	old: readonly Row[],
	fresh: readonly Row[],
	twins: Twins,
	typed: ReadonlySet<Row>,
): Map<number, Row[]> {
	const indexOf = new Map(fresh.map((row, index) => [row, index]));
	const above = new Map<number, Row[]>();
	let section: Row[] = [];
	let next = 0;

	const place = (rows: readonly Row[], wanted: number): void => {
		let index = wanted;

		// Nothing comes between a quote and its attribution.
		while (fresh.slice(Math.max(0, index - 1), index).some(isQuoted)) index++;

		const placed = above.get(index) ?? [];

		above.set(index, placed);
		for (const row of rows) placed.push(row);
	};

	for (const row of old) {
		const twin = twins.of(row);
		const index = twin && indexOf.get(twin);

		if (index !== undefined) {
			if (section.length > 0) place(section, index);
			section = [];
			next = index + 1;
		} else if (typed.has(row)) {
			if (section.length > 0 || isHeading(row.text)) section.push(row);
			else place([row], next);
		}
	}

	place(section, fresh.length);

	return above;
}
