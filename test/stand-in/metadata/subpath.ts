import type { BlockSubpathResult, CachedMetadata, HeadingSubpathResult } from "obsidian";

export function stripHeading(heading: string): string {
	return heading
		.replace(/[!"#$%&()*+,.:;<=>?@^`{|}~/[\]\\]/g, " ")
		.replace(/\s+/g, " ")
		.trim();
}

export function resolveSubpath(
	cache: CachedMetadata,
	subpath: string,
): HeadingSubpathResult | BlockSubpathResult | null {
	const parts = subpath.split("#").filter(Boolean);

	if (parts[0]?.startsWith("^")) {
		const block = cache.blocks?.[parts[0].slice(1).toLowerCase()];

		return block ? { type: "block", block, ...block.position } : null;
	}

	const comparable = (heading: string) => stripHeading(heading).toLowerCase();
	let rest = cache.headings ?? [];
	let current: (typeof rest)[number] | undefined;

	for (const part of parts) {
		const above = current?.level ?? 0;
		current = rest.find(
			({ heading, level }) => level > above && comparable(heading) === comparable(part),
		);
		if (!current) return null;

		rest = rest.slice(rest.indexOf(current) + 1);
	}
	if (!current) return null;

	const next = rest.find(({ level }) => level <= current.level)!;

	return {
		type: "heading",
		current,
		next,
		start: current.position.start,
		end: next?.position.start ?? null,
	};
}
