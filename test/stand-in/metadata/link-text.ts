import type { Reference } from "obsidian";

export function parseLinktext(linktext: string): { path: string; subpath: string } {
	const path = getLinkpath(linktext);

	return { path, subpath: linktext.slice(path.length) };
}

export function getLinkpath(linktext: string): string {
	return linktext.split("#", 1)[0]!;
}

/** Reads `[[link|text]]` or its embed. A pipe that comes first is part of the name. */
export function readWikilink(original: string): Reference {
	const inner = original.slice(original.indexOf("[[") + 2, -2).trim();
	const pipe = inner.indexOf("|");
	if (pipe <= 0)
		return { link: inner, original, displayText: inner.split("#").filter(Boolean).join(" > ") };

	return {
		link: inner.slice(0, pipe).replace(/\\$/, "").trim(),
		original,
		displayText: inner.slice(pipe + 1).trim(),
	};
}

/** The note that a Markdown link's address names, or undefined for a web address or none. */
export function internalTarget(url: string): string | undefined {
	if (url === "" || /^[a-z][a-z0-9+.-]*:/i.test(url)) return undefined;

	try {
		return decodeURI(url);
	} catch {
		return url;
	}
}
