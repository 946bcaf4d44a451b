export const PROFILE_PATH = "Sparks.md";

export const GIT_MODES = ["off", "ingest", "write"] as const;
export const FINALIZE_STEPS = ["collections", "index", "log"] as const;
export const LINK_STYLES = ["name", "path", "markdown"] as const;

export type GitMode = (typeof GIT_MODES)[number];
export type FinalizeStep = (typeof FINALIZE_STEPS)[number];
/** `[[Ada]]`, `[[people/Ada]]` and `[Ada](../people/Ada.md)`. */
export type LinkStyle = (typeof LINK_STYLES)[number];

/** The vault's shape. The keys are spelt as the properties of `Sparks.md` are. */
export interface Profile {
	readonly page_folders: readonly string[];
	readonly source_folders: readonly string[];
	readonly inbox: string;
	readonly index: string;
	readonly log: string;
	readonly ledger: string;
	readonly collections_folder: string;
	/** Each is `quotes -> raw/sayings/*.md`, and replaces the folder that feeds that collection. */
	readonly collection_sources: readonly string[];
	readonly memory_folder: string;
	/** Empty allows any. */
	readonly types: readonly string[];
	/** Empty allows any. */
	readonly maturities: readonly string[];
	readonly required: readonly string[];
	readonly title_keys: readonly string[];
	readonly source_keys: readonly string[];
	readonly updated_keys: readonly string[];
	/** How agents are told to link. Unset is by name. */
	readonly link_style: LinkStyle | undefined;
	/** Each is `written/ -> real/`. */
	readonly link_prefixes: readonly string[];
	readonly ignore: readonly string[];
	readonly checks_off: readonly string[];
	readonly readable: readonly string[];
	readonly writable: readonly string[];
	readonly rules: readonly string[];
	readonly on_finalize: readonly FinalizeStep[];
	readonly review_after: number | undefined;
	/** Of learnings. Each is a name, or `security -> Threat; Defence` to give it sections. */
	readonly categories: readonly string[];
	readonly git: GitMode;
	readonly dialect: "go" | undefined;
}

export const DEFAULT_PROFILE: Profile = {
	page_folders: ["wiki"],
	source_folders: ["raw", "Clippings"],
	inbox: "inbox.md",
	index: "wiki/index.md",
	log: "wiki/log.md",
	ledger: "wiki/ingested.md",
	collections_folder: "wiki/collections",
	collection_sources: [],
	memory_folder: "memory",
	types: ["entity", "concept", "summary", "synthesis", "collection"],
	maturities: ["seed", "working", "stable", "historical"],
	required: ["title", "type", "maturity", "sources", "created", "updated"],
	title_keys: ["title"],
	source_keys: ["sources"],
	updated_keys: ["updated"],
	link_style: undefined,
	link_prefixes: [],
	ignore: [],
	checks_off: [],
	readable: [],
	writable: [],
	rules: [],
	on_finalize: ["collections", "index", "log"],
	review_after: undefined,
	categories: [
		"feature",
		"gotchas",
		"patterns",
		"decisions",
		"procedures",
		"integration",
		"performance",
		"testing",
		"ux",
		"strategy",
	],
	git: "ingest",
	dialect: undefined,
};
