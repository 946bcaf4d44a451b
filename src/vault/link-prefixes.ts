/** A folder as links write it, and as it really is. Each ends in a slash, unless it is the root. */
export interface LinkPrefix {
	readonly written: string;
	readonly real: string;
}

/** Reads the profile's rules, such as `en/ -> wiki-en/`. The longest comes first, and so wins. */
export function readLinkPrefixes(rules: readonly string[]): LinkPrefix[] {
	return rules
		.map((rule) => rule.split("->").map(asFolder))
		.map(([written = "", real = ""]) => ({ written, real }))
		.filter(({ written }) => written !== "")
		.sort((a, b) => b.written.length - a.written.length);
}

/** The rule that covers a link's target. Like Obsidian, it ignores case. */
export function prefixFor(target: string, prefixes: readonly LinkPrefix[]): LinkPrefix | undefined {
	return prefixes.find(
		({ written }) => target.slice(0, written.length).toLowerCase() === written.toLowerCase(),
	);
}

/** The target with its real folder, or nothing if no rule covers it. */
export function unprefixed(target: string, prefixes: readonly LinkPrefix[]): string | undefined {
	const prefix = prefixFor(target, prefixes);

	return prefix && prefix.real + target.slice(prefix.written.length);
}

function asFolder(side: string): string {
	const folder = side.trim();

	return folder === "" || folder.endsWith("/") ? folder : `${folder}/`;
}
