import { parseNote } from "../../markdown/parse-note";
import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { DEFAULT_PROFILE, PROFILE_PATH, type Profile } from "../../vault/profile";
import { clip } from "../../vault/wording";
import { asName } from "./names";

export const GENERAL_SECTIONS = ["Context", "The knowledge", "Examples", "Pitfalls"];

/** Any other category has the general sections, unless the profile gives it its own. */
export const SECTIONS: ReadonlyMap<string, readonly string[]> = new Map([
	[
		"feature",
		["What it is", "Use cases", "User flows", "Technical design", "Key files", "Common tasks"],
	],
	["gotchas", ["Symptom", "Root cause", "Solution"]],
	["patterns", ["Problem", "Solution", "When to use", "Trade-offs"]],
	["decisions", ["Context", "Options", "Decision", "Rationale", "Consequences"]],
	["procedures", ["When to use", "Prerequisites", "Steps", "Verification"]],
	["integration", ["What it is", "How it connects", "Key operations", "Gotchas"]],
]);

/** Other words by which a heading is known for that section. */
const ALSO_CALLED: ReadonlyMap<string, RegExp> = new Map([
	["What it is", /what is|overview/],
	["Use cases", /why use/],
	["User flows", /flow/],
	["Technical design", /design|architecture/],
	["Root cause", /cause/],
	["Solution", /\bfix|workaround/],
	["Options", /alternative/],
	["Verification", /verify/],
	["How it connects", /connect/],
	["The knowledge", /knowledge|finding|result/],
]);

const BOLD_LABEL = /^\*\*([^*\n]{1,60})\*\*/gm;

/** Each category's sections. A list that names none of the built-in ones adds to them. */
function categoriesOf(profile: Profile): Map<string, readonly string[]> {
	const listed = profile.categories.map(readCategory);
	const onlyAdds = !listed.some(([name]) => DEFAULT_PROFILE.categories.includes(name));

	return new Map([...(onlyAdds ? DEFAULT_PROFILE.categories.map(readCategory) : []), ...listed]);
}

/** The vault's spelling of a category. `gotcha` will do for `gotchas`. */
export function checkCategory(profile: Profile, given: string): string {
	const names = [...categoriesOf(profile).keys()];
	const wanted = asName(given);
	const found = [wanted, `${wanted}s`, wanted.replace(/s$/, "")].find((each) =>
		names.includes(each),
	);

	if (found) return found;

	throw new SparksError(
		"invalid_input",
		`There is no category "${clip(given, 60)}". ${didYouMean(given, names)}Choose one of: ${names.join(", ")}. The person can add more to categories in ${PROFILE_PATH}.`,
		{ candidates: names },
	);
}

/** The sections of a category for which the content has neither a heading nor a bold label. */
export function missingSections(profile: Profile, category: string, content: string): string[] {
	const labels = [
		...parseNote(`\n${content}`).headings.map(({ text }) => text),
		...Array.from(content.matchAll(BOLD_LABEL), ([, label = ""]) => label),
	].map((label) => label.toLowerCase());

	const isFor = (section: string, label: string): boolean =>
		lettersOf(label).includes(lettersOf(section).replace(/s$/, "")) ||
		(ALSO_CALLED.get(section)?.test(label) ?? false);

	return (categoriesOf(profile).get(category) ?? []).filter(
		(section) => !labels.some((label) => isFor(section, label)),
	);
}

/** `security`, or `security -> Threat; Defence`. */
function readCategory(entry: string): [string, readonly string[]] {
	const [label = "", list = ""] = entry.split("->");
	const name = asName(label);
	const own = list
		.split(/[;,]/)
		.map((section) => section.trim())
		.filter(Boolean);

	return [name, own.length > 0 ? own : (SECTIONS.get(name) ?? GENERAL_SECTIONS)];
}

function lettersOf(text: string): string {
	return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
