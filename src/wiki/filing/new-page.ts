import { setProperties } from "../../markdown/edits/edit-properties";
import { inlineText } from "../../markdown/escape";
import { localDate } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { fileKey } from "../../vault/link-resolver";
import { checkPath, joinPath } from "../../vault/paths";
import type { Wiki } from "../wiki";
import type { NewPage } from "./choices";
import {
	namesAreSlugs,
	pagesHaveTitleHeadings,
	sourcesAreWikilinks,
	usualKey,
} from "./page-habits";

/** Obsidian takes these for lists, whatever the vault. */
const LIST_KEYS = ["tags", "aliases", "cssclasses"];

const UNFIT_FOR_A_NAME = /[\s*"<>:|?#^[\]/\\\p{Cc}]+/gu;

export interface NewPageRequest extends Omit<NewPage, "kind" | "path"> {
	readonly folder: string;
}

/** Names the page as its neighbours are named. Refuses a name that a page has already. */
export function nameNewPage(wiki: Wiki, { folder, ...page }: NewPageRequest): NewPage {
	const title = page.title.replace(/\s+/g, " ").trim();

	const name = namesAreSlugs(wiki, folder)
		? (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-")
		: title.replace(UNFIT_FOR_A_NAME, " ").replace(/^[ .]+|[ .]+$/g, "");

	if (name === "") throw new SparksError("invalid_input", "Give the page a title, in words.");

	const path = checkPath(joinPath(folder, `${name}.md`));
	const blank = Object.keys(page.properties).find((key) => !page.properties[key]?.trim());
	const namesake = wiki.manifest.files
		.pathsWithKey(fileKey(path))
		.find((each) => wiki.layout.roleOf(each) === "page");

	if (namesake) {
		throw new SparksError(
			"conflict",
			`${namesake} has that name already. File the entry there, or choose another title.`,
		);
	}

	if (wiki.layout.roleOf(path) !== "page") {
		throw new SparksError("invalid_input", `${path} would not be a page. Choose another title.`);
	}

	if (blank) throw new SparksError("invalid_input", `Every page here needs ${blank}. Give it.`);

	return { ...page, kind: "new", path, title };
}

/** The page before any entry is in it, but with the source of the first. */
export function textOfNewPage(wiki: Wiki, page: NewPage, source: string): string {
	const { title_keys, source_keys, updated_keys, maturities } = wiki.profile;
	const today = localDate(wiki.host.clock);

	const usual = (keys: readonly string[], value: unknown): Record<string, unknown> => {
		const key = usualKey(wiki, keys);

		return key === undefined || value === undefined ? {} : { [key]: value };
	};

	const sourceKey = usualKey(wiki, source_keys);
	const isLinked = sourceKey !== undefined && sourcesAreWikilinks(wiki, sourceKey);
	const titled = usual(title_keys, page.title);

	const properties = {
		...titled,
		...(page.type && { type: page.type }),
		...usual(["maturity"], maturities.includes("seed") ? "seed" : maturities[0]),
		...Object.fromEntries(Object.entries(page.properties).map(asProperty)),
		...usual(source_keys, [isLinked ? `[[${source.replace(/\.md(?=#|$)/, "")}]]` : source]),
		...usual(["created"], today),
		...usual(updated_keys, today),
	};

	const heading = pagesHaveTitleHeadings(wiki) ? `# ${inlineText(page.title)}\n` : "";
	const block = setProperties("", properties);

	return block && heading ? `${block}\n${heading}` : block + heading;
}

function asProperty([key, value]: [string, string]): [string, unknown] {
	const text = value.trim();

	if (LIST_KEYS.includes(key)) return [key, text.split(/\s*,\s*/).filter(Boolean)];
	if (text === "true" || text === "false") return [key, text === "true"];

	return [key, /\d/.test(text) && String(Number(text)) === text ? Number(text) : text];
}
