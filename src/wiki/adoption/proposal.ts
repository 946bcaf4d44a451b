import { Layout } from "../../vault/layout";
import { DEFAULT_PROFILE, type Profile } from "../../vault/profile";
import type { Wiki } from "../wiki";
import { Usage } from "./usage";

/** Too few pages have not shown all their values yet, and too many values are free text. */
const FEWEST_PAGES = 5;
const MOST_VALUES = 20;

/** The profile that would be written down. */
export interface Proposal {
	readonly layout: Layout;
	readonly usage: Usage;
	readonly hasWiki: boolean;
	/** Why the page folders were taken for the wiki's, if nobody named them. */
	readonly reason?: string;
}

/** The keys that the vault gives in a file. */
export function statedKeys(wiki: Wiki): Partial<Profile> {
	return wiki.tracker.profile.partial ?? wiki.profile;
}

/** The choices outrank the vault's own files, and the rest is inferred to suit both. */
export async function propose(wiki: Wiki, choices: Partial<Profile>): Promise<Proposal> {
	const given = { ...statedKeys(wiki), ...stillIgnored(wiki.profile, choices), ...choices };
	const { hasWiki, reason, ...inference } = await wiki.tracker.inferGiven(given);

	// Inference adds to `ignore`, and the person must be able to take that away again.
	const profile = { ...inference.profile, ...choices };
	const usage = new Usage(wiki.manifest, new Layout(profile));

	const vocabularies = usage.pages > 0 && {
		types: given.types ?? vocabularyOf(usage, "type"),
		maturities: given.maturities ?? withAllStages(vocabularyOf(usage, "maturity")),
	};

	return { layout: new Layout({ ...profile, ...vocabularies }), usage, hasWiki, reason };
}

/** To name the root again, in a flat wiki, must not open the private folders that were found in it. */
function stillIgnored(present: Profile, { page_folders }: Partial<Profile>): Partial<Profile> {
	return page_folders?.includes("") && present.page_folders.includes("")
		? { ignore: present.ignore }
		: {};
}

/** Every value in use, so that lint will catch a slip and no page of today. Empty allows any. */
function vocabularyOf(usage: Usage, key: string): string[] {
	const values = usage.valuesOf(key).map(({ value }) => value);
	const isUsual = usage.pagesWith([key]) >= Math.max(FEWEST_PAGES, usage.pages / 2);

	return isUsual && values.length <= MOST_VALUES && usage.isExhaustive ? values : [];
}

/** Pages that are all seeds today are meant to grow. */
function withAllStages(maturities: readonly string[]): readonly string[] {
	const usual = DEFAULT_PROFILE.maturities;

	return maturities.length > 0 && maturities.every((each) => usual.includes(each))
		? usual
		: maturities;
}
