import { PROFILE_PATH, type Profile } from "../../vault/profile";
import { count } from "../../vault/wording";
import type { CommitResult } from "../git/results";

/** What a person is shown, in order, and may correct. */
export const FINDING_LABELS = {
	page_folders: "Page folders",
	source_folders: "Source folders",
	ignore: "Ignored",
	inbox: "Inbox",
	index: "Index",
	log: "Log",
	rules: "Your rules",
	readable: "Also readable",
	title_keys: "Title property",
	source_keys: "Sources property",
	updated_keys: "Date property",
	required: "Required properties",
	types: "Types",
	maturities: "Maturities",
	link_style: "Link style",
	link_prefixes: "Link prefixes",
	on_finalize: "After an ingest",
	git: "Git commits",
} as const satisfies Partial<Record<keyof Profile, string>>;

export type FindingKey = keyof typeof FINDING_LABELS;

export const FINDING_KEYS = Object.keys(FINDING_LABELS) as FindingKey[];

export interface Finding {
	readonly key: FindingKey;
	readonly label: string;
	/** As it would be typed in a correction: a list has commas. */
	readonly value: string;
	readonly evidence: string;
}

export interface AdoptionResult extends CommitResult {
	readonly vault_root: string;
	/** False where nothing was found, and no page folder was named. */
	readonly has_wiki: boolean;
	readonly pages: number;
	readonly findings: readonly Finding[];
	/** Where the notes are that agents cannot reach: folders, which end in a slash, and then notes. */
	readonly left_out: readonly string[];
	/** The sources that have no line in the ledger. */
	readonly sources_unrecorded: number;
	readonly sources_marked: number;
	/** The files that were changed. */
	readonly written: readonly string[];
}

export function summarizeAdoption({ written, sources_marked: marked }: AdoptionResult): string {
	const profile = written.includes(PROFILE_PATH)
		? `Wrote the wiki’s shape to ${PROFILE_PATH}.`
		: "The profile says all this already.";

	return marked > 0 ? `${profile} Marked ${count(marked, "source")} as done.` : profile;
}
