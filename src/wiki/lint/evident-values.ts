import { fold, foldersAbove, nameOf, stemOf } from "../../vault/paths";
import type { LintContext } from "./check";

const LONGEST_TITLE = 200;

/** A heading with links, emphasis, HTML or a template's braces does not read as it is written. */
const MARKUP = /[[*`<\\$\r]|\{\{|==|~~|%%|(?:^|\s)[_^#]/;

const ODD_PLURALS = new Map([["person", "people"]]);

/**
 * The value of a property, where the page's heading, name or folder gives it. Dates, sources and
 * maturity are facts that nothing else in a page states.
 */
export function evidentValue(key: string, file: number, context: LintContext): string | undefined {
	const path = context.files.withId(file)?.path ?? "";

	if (context.layout.profile.title_keys.includes(key)) {
		return titleHeading(file, context) ?? stemOf(path);
	}

	return key === "type" ? typeOfFolder(path, context) : undefined;
}

/** The first heading, if it is the only one of the top level. Several are sections. */
function titleHeading(file: number, { db }: LintContext): string | undefined {
	const [text] = db.values<string>(
		`SELECT text FROM headings WHERE file = ?1 AND level = 1
		AND line = (SELECT min(line) FROM headings WHERE file = ?1)
		AND (SELECT count(*) FROM headings WHERE file = ?1 AND level = 1) = 1`,
		file,
	);

	return text && text.length <= LONGEST_TITLE && !MARKUP.test(text) ? text : undefined;
}

/** The nearest folder that is named for one of the profile's types. */
function typeOfFolder(path: string, { layout }: LintContext): string | undefined {
	for (const folder of foldersAbove(path).reverse()) {
		const name = fold(nameOf(folder));
		const types = layout.profile.types.filter(
			(type) => layout.folderFor(type) === folder || formsOf(fold(type)).includes(name),
		);

		if (types.length > 0) return types.length === 1 ? types[0] : undefined;
	}

	return undefined;
}

function formsOf(type: string): string[] {
	const plural = ODD_PLURALS.get(type) ?? type.replace(/y$/, "ies").replace(/is$/, "es");

	return [type, `${type}s`, `${type}es`, plural];
}
