import type { CachedMetadata, FrontMatterInfo } from "obsidian";
import { parse, stringify } from "yaml";

type Properties = Record<string, unknown> | null | undefined;

export function getFrontMatterInfo(text: string): FrontMatterInfo {
	const match = /^(---\r?\n)((?:[^\n]*\n)*?)---(?:\r?\n|$)/.exec(text);
	if (!match) return { exists: false, frontmatter: "", from: 0, to: 0, contentStart: 0 };

	const [block, fence = "", frontmatter = ""] = match;

	return {
		exists: true,
		frontmatter,
		from: fence.length,
		to: fence.length + frontmatter.length,
		contentStart: block.length,
	};
}

export function parseYaml(yaml: string) {
	return parse(yaml, { logLevel: "error" });
}

export function stringifyYaml(value: unknown): string {
	return stringify(value, { lineWidth: 0, nullStr: "" });
}

export function parseFrontMatterEntry(frontmatter: Properties, key: string | RegExp): unknown {
	const matches = (name: string) => (typeof key === "string" ? name === key : key.test(name));

	return Object.entries(frontmatter ?? {}).find(([name]) => matches(name))?.[1] ?? null;
}

export function parseFrontMatterStringArray(
	frontmatter: Properties,
	key: string | RegExp,
): string[] | null {
	const entry = parseFrontMatterEntry(frontmatter, key);
	if (!entry) return null;

	return [entry]
		.flat()
		.filter((item) => typeof item === "string")
		.map((item) => item.trim());
}

export function parseFrontMatterAliases(frontmatter: Properties): string[] | null {
	return parseFrontMatterStringArray(frontmatter, /^aliases$/i)?.filter(Boolean) ?? null;
}

export function parseFrontMatterTags(frontmatter: Properties): string[] | null {
	const tags = parseFrontMatterStringArray(frontmatter, /^tags$/i);

	return tags?.filter((tag) => /^\S+$/.test(tag)).map((tag) => tag.replace(/^#?/, "#")) ?? null;
}

export function getAllTags(cache: CachedMetadata | null): string[] | null {
	if (!cache) return null;

	return [
		...(parseFrontMatterTags(cache.frontmatter) ?? []),
		...(cache.tags ?? []).map(({ tag }) => tag),
	];
}
