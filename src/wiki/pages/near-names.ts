import { distance } from "fastest-levenshtein";
import { compareText, fold, stemOf } from "../../vault/paths";
import type { Wiki } from "../wiki";

const SUGGESTIONS = 5;

/** The files within reach whose name, title or alias is most like this text, likest first. */
export function nearNames({ manifest, layout }: Wiki, text: string): string[] {
	const wanted = fold(stemOf(text.slice(0, 300)));

	const namesakes = new Set(
		manifest.db.values<number>(
			"SELECT file FROM notes WHERE folded_title = ?1 UNION SELECT file FROM aliases WHERE folded = ?1",
			fold(text.replace(/\.md$/, "")),
		),
	);

	return manifest.files
		.all()
		.map(({ id, path }) => ({
			path,
			gap: namesakes.has(id) ? 0 : gapBetween(wanted, fold(stemOf(path))),
		}))
		.filter(({ path, gap }) => gap < Infinity && layout.isReachable(path))
		.sort((a, b) => a.gap - b.gap || compareText(a.path, b.path))
		.slice(0, SUGGESTIONS)
		.map(({ path }) => path);
}

/** Infinity for names that are neither a few slips apart nor one inside the other. */
function gapBetween(wanted: string, name: string): number {
	const slips = Math.max(1, Math.floor(wanted.length / 3));
	const lengthGap = Math.abs(wanted.length - name.length);

	if (wanted.length >= 3 && name.includes(wanted)) return lengthGap;

	const gap = lengthGap <= slips ? distance(wanted, name) : Infinity;

	return gap <= slips ? gap : Infinity;
}
