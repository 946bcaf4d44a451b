import { distance } from "fastest-levenshtein";
import { stringify } from "yaml";
import type { Properties } from "../markdown/metadata";
import { messageOf, SparksError } from "./errors";
import { checkPath, extensionOf, fold, isNote } from "./paths";
import {
	DEFAULT_PROFILE,
	FINALIZE_STEPS,
	GIT_MODES,
	LINK_STYLES,
	PROFILE_PATH,
	type Profile,
} from "./profile";

const FORMAT_KEY = "sparks_format";
const FORMAT_VERSION = 1;

type Reader<T> = (value: unknown) => T;

const READERS: { readonly [Key in keyof Profile]: Reader<Profile[Key]> } = {
	page_folders: listOf(folder),
	source_folders: listOf(folder),
	inbox: note,
	index: note,
	log: note,
	ledger: note,
	collections_folder: folder,
	collection_sources: listOf(arrowRule("quotes -> raw/sayings")),
	memory_folder: folder,
	types: listOf(text),
	maturities: listOf(text),
	required: listOf(lowerCase),
	title_keys: listOf(lowerCase),
	source_keys: listOf(lowerCase),
	updated_keys: listOf(lowerCase),
	link_style: oneOf(LINK_STYLES),
	link_prefixes: listOf(arrowRule("en/ -> wiki-en/")),
	ignore: listOf(pattern),
	checks_off: listOf(lowerCase),
	readable: listOf(pattern),
	writable: listOf(pattern),
	rules: listOf(note),
	on_finalize: listOf(oneOf(FINALIZE_STEPS)),
	review_after: days,
	categories: listOf(text),
	// Obsidian's checkbox, and YAML 1.1 tools, turn `off` into false.
	git: (value) => (value === false ? "off" : oneOf(GIT_MODES)(value)),
	// Beside a `sparks.toml`, leaving the key out would mean `go`.
	dialect: (value) => (oneOf(["go", "none"])(value) === "go" ? "go" : undefined),
};

export const PROFILE_KEYS = Object.keys(READERS).filter(isProfileKey);

/** What every `init` has written. A key added here would make all earlier profiles partial. */
const SHAPE_KEYS: readonly (keyof Profile)[] = [
	"page_folders",
	"source_folders",
	"inbox",
	"index",
	"log",
	"ledger",
	"collections_folder",
	"types",
	"maturities",
	"required",
	"title_keys",
	"source_keys",
	"updated_keys",
	"on_finalize",
	"git",
];

/** Keys that many vaults give every note, and that are one letter from ours. */
const COMMON_KEYS = ["type", "blog", "logo"];

export interface ProfileSettings {
	/** Only the keys that were given. */
	readonly settings: Partial<Profile>;
	readonly warnings: readonly string[];
}

/** Throws `invalid_profile` for a bad value, since guessing could expose or misfile notes. */
export function readProfileProperties(properties: Properties): ProfileSettings {
	const settings: Record<string, unknown> = {};
	const warnings: string[] = [];

	checkFormat(properties[FORMAT_KEY]);

	for (const [given, value] of Object.entries(properties)) {
		const key = given.toLowerCase();

		if (!isProfileKey(key)) {
			warnings.push(...misspelling(given));
		} else if (key in settings) {
			throw invalidProperty(key, "It is given twice, in different case. Keep one.");
		} else if (!isBlank(value)) {
			settings[key] = readSetting(key, value);
		} else if (Array.isArray(DEFAULT_PROFILE[key])) {
			// This is how Obsidian stores a list whose last item was removed.
			settings[key] = [];
		}
	}

	checkOwnNotes({ ...DEFAULT_PROFILE, ...settings });

	return { settings, warnings };
}

/** The properties that give a profile. An empty list is there only where a new wiki has items. */
export function propertiesFor(profile: Profile): Properties {
	const keys = PROFILE_KEYS.filter(
		(key) => hasValue(profile[key]) || hasValue(DEFAULT_PROFILE[key]),
	);
	const page_folders = profile.page_folders.map((path) => path || ".");
	const source_folders = profile.source_folders.map((path) => path || ".");
	const written = { ...profile, page_folders, source_folders };

	return {
		[FORMAT_KEY]: FORMAT_VERSION,
		...Object.fromEntries(keys.map((key) => [key, written[key]])),
	};
}

/** Whether nothing is left to infer. The keys that `init` leaves out are then empty on purpose. */
export function isComplete(settings: Partial<Profile>): boolean {
	return SHAPE_KEYS.every((key) => key in settings);
}

function hasValue(value: Profile[keyof Profile]): boolean {
	return Array.isArray(value) ? value.length > 0 : value !== undefined;
}

export function formatProfileProperties(profile: Profile): string {
	return stringify(propertiesFor(profile));
}

function checkFormat(version: unknown): void {
	if (Number(version) > FORMAT_VERSION) {
		throw new SparksError(
			"unsupported_version",
			`${PROFILE_PATH} was written by a newer Sparks. Update Sparks on this device.`,
		);
	}
}

/** Throws a plain error that says what is wrong with the value. */
export function readValue<Key extends keyof Profile>(key: Key, value: unknown): Profile[Key] {
	return READERS[key](value);
}

/** YAML takes them for part of the value, and a pattern to ignore would then match nothing. */
const IN_CURLY_QUOTES = /^[“„‘][^]*[”“’]$/;

function readSetting(key: keyof Profile, value: unknown): unknown {
	if ([value].flat().some((item) => typeof item === "string" && IN_CURLY_QUOTES.test(item))) {
		throw invalidProperty(key, 'It has curly quotation marks. Use straight ones ("), or none.');
	}

	try {
		return readValue(key, value);
	} catch (error) {
		throw invalidProperty(key, messageOf(error));
	}
}

/** An ingest rewrites these notes, so one that served two purposes would be mangled. */
export function checkOwnNotes(profile: Profile): void {
	const owners = new Map([[fold(PROFILE_PATH), "the profile"]]);

	for (const key of ["inbox", "index", "log", "ledger"] as const) {
		const owner = owners.get(fold(profile[key]));

		if (owner) throw invalidProperty(key, `It is the same note as ${owner}. Give each its own.`);

		owners.set(fold(profile[key]), `the ${key}`);
	}
}

function invalidProperty(key: string, advice: string): SparksError {
	return new SparksError(
		"invalid_profile",
		`Correct the property ${key} in ${PROFILE_PATH}. ${advice}`,
		{ key },
	);
}

/** Other properties, such as `tags`, are the person's own and pass in silence. */
function misspelling(given: string): string[] {
	if (COMMON_KEYS.includes(given.toLowerCase())) return [];

	const meant = PROFILE_KEYS.find(
		(key) => distance(key, given.toLowerCase()) <= (key.length > 6 ? 2 : 1),
	);

	return meant ? [`${PROFILE_PATH} has the unknown property ${given}. Did you mean ${meant}?`] : [];
}

function isProfileKey(key: string): key is keyof Profile {
	return Object.hasOwn(READERS, key);
}

function isBlank(value: unknown): boolean {
	return value === null || value === undefined || value === "";
}

function listOf<T>(item: Reader<T>): Reader<T[]> {
	return (value) => {
		const items: unknown[] = typeof value === "string" ? splitList(value) : [value].flat();

		return [...new Set(items.filter((each) => !isBlank(each)).map(item))];
	};
}

/** Commas inside a glob's braces do not separate. */
function splitList(value: string): string[] {
	return (value.match(/(?:\{[^{}]*\}|[^,]){1,10000}/g) ?? []).map((item) => item.trim());
}

function oneOf<const T extends string>(choices: readonly T[]): Reader<T> {
	return (value) => {
		const choice = choices.find((each) => each === text(value).toLowerCase());

		if (!choice) throw new Error(`"${text(value)}" is not one of: ${choices.join(", ")}.`);

		return choice;
	};
}

function text(value: unknown): string {
	if (typeof value === "string" || typeof value === "number") return String(value).trim();

	throw new Error(`Expected text, but found ${JSON.stringify(value)}.`);
}

function lowerCase(value: unknown): string {
	return text(value).toLowerCase();
}

function pattern(value: unknown): string {
	// YAML reads an unquoted [[link]] as a list inside a list.
	const items: unknown[] = [value].flat(3);

	return tidyPattern(text(items.length === 1 ? items[0] : value));
}

/** People write paths as Windows shows them, from the vault's root, or as a link. */
export function tidyPattern(written: string): string {
	return written
		.normalize("NFC")
		.replace(/^\[\[([^|]*)(?:\|.*)?\]\]$/, "$1")
		.replaceAll("\\", "/")
		.replace(/^\.?\/|\/$/g, "");
}

function folder(value: unknown): string {
	const path = pattern(value);

	return path === "" || path === "." ? "" : checkPath(path);
}

function note(value: unknown): string {
	const path = checkPath(pattern(value));

	if (isNote(path)) return path;
	if (extensionOf(path) === "") return `${path}.md`;

	throw new Error(`"${path}" must be a Markdown note.`);
}

function arrowRule(example: string): Reader<string> {
	return (value) => {
		const rule = text(value);

		if (!/^.+->/.test(rule)) throw new Error(`Write "${rule}" in the form "${example}".`);

		return rule;
	};
}

function days(value: unknown): number {
	const amount = Number(text(value));

	if (!Number.isInteger(amount) || amount < 1) throw new Error("Expected a whole number of days.");

	return amount;
}
