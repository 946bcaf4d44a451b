import { folderOf } from "../paths";
import { DEFAULT_PROFILE, type Profile } from "../profile";
import { shareOf, type SampledNote } from "./evidence";
import { KEY_FAMILIES } from "./key-names";

/** A name that fewer pages use is a slip, and not the wiki's own. */
const IN_USE = 0.1;
const NEARLY_ALL = 0.9;

/** So many pages of one folder or type, mostly without a property, are a kind that needs none. */
const SMALLEST_KIND = 3;

type KeyNames = Pick<Profile, "title_keys" | "source_keys" | "updated_keys">;

/** What the pages call their title, sources and date. Where they have none, the usual name stands. */
export function keyNamesOf(pages: readonly SampledNote[]): KeyNames {
	const inUse = (family: readonly string[], usual: readonly string[]): readonly string[] => {
		const used = family.filter((key) => shareOf(pages, ({ keys }) => keys.includes(key)) >= IN_USE);

		return used.length > 0 ? used : usual;
	};

	// Lint would call each of the values bad, if the wiki writes them in a form of its own.
	const holdsDates = (key: string): boolean => {
		const holders = pages.filter(({ keys }) => keys.includes(key));

		return shareOf(holders, ({ dateKeys }) => !dateKeys.includes(key)) <= 0.5;
	};

	return {
		title_keys: inUse(KEY_FAMILIES.title, DEFAULT_PROFILE.title_keys),
		source_keys: inUse(KEY_FAMILIES.source, DEFAULT_PROFILE.source_keys),
		updated_keys: inUse(KEY_FAMILIES.updated, DEFAULT_PROFILE.updated_keys).filter(holdsDates),
	};
}

/** In the order in which pages write them. Any name for the title counts as the title, as in lint. */
export function requiredOf(pages: readonly SampledNote[], names: KeyNames): string[] {
	const families = [names.title_keys, names.source_keys, names.updated_keys];
	const kinds = kindsOf(pages);

	const familyOf = (key: string): readonly string[] =>
		families.find((family) => family.includes(key)) ?? [key];

	const isRequired = (key: string): boolean => {
		const has = ({ keys }: SampledNote): boolean =>
			familyOf(key).some((each) => keys.includes(each));

		return shareOf(pages, has) >= NEARLY_ALL && kinds.every((kind) => shareOf(kind, has) > 0.5);
	};

	const written = pages.flatMap(({ keys }) => keys.map((key) => familyOf(key)[0] ?? key));

	return [...new Set(written)].filter(isRequired);
}

function kindsOf(pages: readonly SampledNote[]): SampledNote[][] {
	const kinds = new Map<string, SampledNote[]>();

	for (const page of pages) {
		// The pages with no type are no kind: they may all have forgotten it.
		for (const name of [`${folderOf(page.path)}/`, page.type].filter(Boolean)) {
			kinds.set(name, [...(kinds.get(name) ?? []), page]);
		}
	}

	return [...kinds.values()].filter(({ length }) => length >= SMALLEST_KIND);
}
