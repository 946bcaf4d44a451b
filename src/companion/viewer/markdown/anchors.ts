import { fold } from "../../../vault/paths";

/** The viewer's own ids hold a colon, which no slug does, so a heading cannot take one of them. */
export function slugOf(heading: string): string {
	return (
		fold(heading)
			.match(/[\p{L}\p{M}\p{N}]+/gu)
			?.join("-") ?? "section"
	);
}

/** An id for each of a note's headings, given as raw Markdown. Repeats are numbered. */
export function headingAnchors(headings: readonly string[]): string[] {
	const seen = new Map<string, number>();

	return headings.map(slugOf).map((slug) => {
		const nth = (seen.get(slug) ?? 0) + 1;

		seen.set(slug, nth);

		return nth === 1 ? slug : `${slug}_${nth}`;
	});
}

export function blockAnchor(id: string): string {
	return `^${fold(id.trim())}`;
}
