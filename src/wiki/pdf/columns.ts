import { widthOf, type Line, type Span } from "./lines";

/** In ems. Anything narrower is taken for a cell of a table, which is read across. */
const NARROWEST_COLUMN = 10;

/** Prose nearly fills its column. */
const LEAST_FILL = 0.7;

const FEWEST_ROWS = 3;
const MOST_COLUMNS = 4;

/**
 * Most programs draw one column and then the next, which needs nothing. This parts the columns of a
 * page that was drawn straight across. A line that spans them, such as a title, stays in its place.
 */
export function inColumns(lines: readonly Line[], most = MOST_COLUMNS): readonly Line[] {
	const gutter = most > 1 ? commonestGutter(lines) : undefined;

	if (gutter === undefined) return lines;

	return bandsOf(lines, gutter).flatMap((band) => {
		const paired = band.filter((line) => gutterOf(line) !== undefined);

		if (paired.length < Math.max(FEWEST_ROWS, band.length / 3)) return band;

		const side = (isOnIt: (cell: Span) => boolean): Line[] =>
			band
				.map((line) => ({ ...line, cells: line.cells.filter(isOnIt) }))
				.filter(({ cells }) => cells.length > 0);

		const rest = side(({ start }) => start >= gutter);

		return [...side(({ start }) => start < gutter), ...inColumns(rest, most - 1)];
	});
}

function commonestGutter(lines: readonly Line[]): number | undefined {
	const counts = new Map<number, number>();

	for (const gutter of lines.flatMap((line) => gutterOf(line) ?? [])) {
		counts.set(gutter, (counts.get(gutter) ?? 0) + 1);
	}

	const [commonest, rows = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];

	return rows >= FEWEST_ROWS ? commonest : undefined;
}

/** Just before the second column, if the line holds two of prose. */
function gutterOf({ cells: [first, second], size }: Line): number | undefined {
	if (!first || !second) return undefined;

	const isProse =
		Math.min(widthOf(first), widthOf(second)) >= NARROWEST_COLUMN * size &&
		widthOf(first) >= LEAST_FILL * (second.start - first.start);

	return isProse ? Math.round(second.start) - 1 : undefined;
}

/** The stretches of lines that keep clear of the gutter. Each line that crosses it is alone. */
function bandsOf(lines: readonly Line[], gutter: number): Line[][] {
	const crosses = ({ cells }: Line): boolean =>
		cells.some(({ start, end }) => start < gutter && end > gutter);

	const bands: Line[][] = [];

	for (const line of lines) {
		const band = bands.at(-1);
		const before = band?.at(-1);

		if (before?.angle === line.angle && !crosses(before) && !crosses(line)) band?.push(line);
		else bands.push([line]);
	}

	return bands;
}
