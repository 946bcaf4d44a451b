const ASCII = /^[ -~]*$/;
const ANCHORED = /^\.{0,2}\//;

/** Parts a link at its first `#`, as Obsidian does even inside a folder's name. */
export function splitLink(link: string): { path: string; subpath: string } {
	const hash = link.indexOf("#");

	return hash === -1
		? { path: link, subpath: "" }
		: { path: link.slice(0, hash), subpath: link.slice(hash + 1) };
}

/** A link can resolve to a file only if its `linkKey` is the file's `fileKey`. */
export function fileKey(path: string): string {
	const name = fold(path.slice(path.lastIndexOf("/") + 1));

	// Every `.md` goes, because `[[a.md]]` may mean `a.md` or `a.md.md`.
	let end = name.length;
	while (name.endsWith(".md", end)) end -= ".md".length;

	return name.slice(0, end);
}

/** Empty for a link within a note, which needs no candidates. */
export function linkKey(linkpath: string): string {
	return fileKey(linkpath.trim());
}

/**
 * The file that Obsidian opens for a link without its subpath, or nothing if the link is broken.
 *
 * @param candidates The paths whose `fileKey` is the link's `linkKey`, in any order.
 */
export function resolveLink(
	linkpath: string,
	sourcePath: string,
	candidates: readonly string[],
): string | undefined {
	const written = linkpath.trim();
	if (written === "") return sourcePath;

	// Only a note may be named without its extension.
	const hasExtension = written.includes(".", written.lastIndexOf("/") + 1);
	const asWritten = hasExtension ? bestMatch(written, sourcePath, candidates) : undefined;

	return asWritten ?? bestMatch(`${written}.md`, sourcePath, candidates);
}

/** The path that a link gives: from the root if it is relative or absolute, and else as it stands. */
export function writtenPath(linkpath: string, sourcePath: string): string {
	const written = linkpath.trim();
	const folder = sourcePath.slice(0, sourcePath.lastIndexOf("/") + 1);

	return ANCHORED.test(written) ? follow(written.startsWith("/") ? "" : folder, written) : written;
}

function bestMatch(
	written: string,
	sourcePath: string,
	candidates: readonly string[],
): string | undefined {
	const folder = sourcePath.slice(0, sourcePath.lastIndexOf("/") + 1);
	const anchored = ANCHORED.test(written);
	const path = writtenPath(written, sourcePath);
	const wanted = fold(path);
	const ownFolder = fold(folder);

	let best: { path: string; rank: number[] } | undefined;

	for (const candidate of candidates) {
		const folded = fold(candidate);
		const exact = folded === wanted;
		if (!exact && (anchored || !folded.endsWith(`/${wanted}`))) continue;

		// A path from the root, then the source's folder and below, then the shortest path. Obsidian
		// breaks a tie unpredictably; we take the name in the link's own case, then the first in order.
		const rank = [
			exact ? 0 : 1,
			folded.startsWith(ownFolder) ? 0 : 1,
			folded.length,
			candidate.endsWith(path) ? 0 : 1,
		];
		const order = best ? compare(rank, best.rank) || (candidate < best.path ? -1 : 1) : -1;

		if (order < 0) best = { path: candidate, rank };
	}

	return best?.path;
}

/** Applies `.` and `..`. A step above the root stays at the root. */
function follow(folder: string, relative: string): string {
	const steps: string[] = [];

	for (const step of `${folder}${relative}`.split("/")) {
		if (step === "..") steps.pop();
		else if (step !== "." && step !== "") steps.push(step);
	}

	return steps.join("/");
}

function compare(a: readonly number[], b: readonly number[]): number {
	return a.map((value, index) => value - (b[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

/** Lower-casing a final sigma depends on what follows it, so both forms are made one. */
function fold(text: string): string {
	if (ASCII.test(text)) return text.toLowerCase();

	return text.toLowerCase().normalize().replaceAll("\u00a0", " ").replaceAll("ς", "σ");
}
