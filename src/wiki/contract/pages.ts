// The contract's section on pages, which speaks in the terms that the wiki's pages already use.
import type { Layout } from "../../vault/layout";
import { readLinkPrefixes } from "../../vault/link-prefixes";
import { DEFAULT_PROFILE, type LinkStyle, type Profile } from "../../vault/profile";
import { clip } from "../../vault/wording";
import type { Usage } from "../adoption/usage";
import { bullets, code, codes } from "./markup";

const MOST_LISTED = 12;

const TYPE_MEANINGS: Readonly<Record<string, string>> = {
	entity: "one person, organisation, place, product or project",
	concept: "one idea, method or term",
	summary: "what one source says",
	synthesis: "a comparison, an argument or an answer worth keeping; its sources may be pages",
	collection: "a list that Sparks generates",
};

const LINKING: Readonly<Record<LinkStyle, string>> = {
	name: "Link by file name: `[[File name]]` or `[[File name|label]]`. A title or an alias alone does not resolve.",
	path: "Link by path, as the pages here do: `[[folder/File name|label]]`. A title or an alias alone does not resolve.",
	markdown:
		"Link as the pages here do, with relative Markdown links and no wikilinks: `[label](../folder/File%20name.md)`.",
};

export function pages(layout: Layout, usage: Usage): string {
	const { profile } = layout;

	const rules = [
		...propertyRules(profile, usage),
		"One subject, one page. Search before you make one, and heed `similar_pages`: `sparks_merge` joins two.",
		`${LINKING[profile.link_style ?? "name"]} Link each new page from a related one.`,
		...readLinkPrefixes(profile.link_prefixes).map(
			({ written, real }) =>
				`Links here write ${code(written)} for ${code(real || "/")}. Do the same.`,
		),
		"Quote only words that stand in the source, exactly. Mend any `unverified_quotes`.",
		"Change part of a page with `sparks_edit`. To replace one, read it to the end and pass its `revision` to `sparks_write`. Act on the `issues` that come back.",
		"Rename with `sparks_move`, so that links follow. `sparks_history` and `sparks_undo` take back a mistake.",
	];

	return ["## Pages", bullets(kinds(layout, usage)), bullets(rules)].filter(Boolean).join("\n\n");
}

/** Whether an agent should write the property, as it should in a wiki that has no page yet. */
export function isKept(keys: readonly string[], { required }: Profile, usage: Usage): boolean {
	return (
		usage.pages === 0 || keys.some((key) => required.includes(key)) || usage.pagesWith(keys) > 0
	);
}

function propertyRules(profile: Profile, usage: Usage): (string | false | undefined)[] {
	const { required, maturities, title_keys, source_keys, updated_keys } = profile;
	const [firstStage = ""] = DEFAULT_PROFILE.maturities;

	return [
		required.length > 0
			? `Every page has these properties: ${codes(required)}.`
			: "No property is required. Give a new page those of the pages that it is like, if they have any.",
		title_keys.some((key) => key !== "title") && `A page's title is its ${either(title_keys)}.`,
		maturities.length > 0 &&
			`${code("maturity")} is one of ${codes(maturities)}.` +
				(maturities.includes(firstStage) ? ` A new page starts as ${code(firstStage)}.` : ""),
		updated_keys[0] &&
			isKept(updated_keys, profile, usage) &&
			`Dates are YYYY-MM-DD. Set ${code(updated_keys[0])} to today when you change what a page says.`,
		source_keys[0] && isKept(source_keys, profile, usage)
			? `${code(source_keys[0])} lists what the page rests on: vault paths, an entry's ${code("source")}, or URLs.`
			: "Pages here cite their sources in the text. Do as they do, and include the source's path.",
	];
}

/** The types, each with its folder. A wiki that has none goes by its folders. */
function kinds(layout: Layout, usage: Usage): string[] {
	const { types } = layout.profile;
	const hasOwnTypes = usage.pages > 0 && types.join() !== DEFAULT_PROFILE.types.join();
	const folders = hasOwnTypes ? usage.folders() : [];
	const inUse = [...new Set(folders.flatMap(({ type }) => type ?? []))].slice(0, MOST_LISTED);

	const describe = (type: string): string => {
		const usual = layout.folderFor(type);
		const folder = hasOwnTypes
			? folders.find((each) => each.type === type)?.value
			: usual && `${usual}/`;
		const meaning = Object.hasOwn(TYPE_MEANINGS, type) ? `: ${TYPE_MEANINGS[type]}` : "";

		return `Type ${code(clip(type, 60))}${folder ? `, in ${code(folder)}` : ""}${meaning}`;
	};

	if (types.length + inUse.length > 0) return (types.length > 0 ? types : inUse).map(describe);

	const paths = folders.slice(0, MOST_LISTED).map(({ value }) => clip(value || "/", 80));

	return paths.length > 0
		? [`Pages have no type. Put each beside those like it, as in ${codes(paths)}.`]
		: [];
}

function either(keys: readonly string[]): string {
	return keys.map(code).join(" or ");
}
