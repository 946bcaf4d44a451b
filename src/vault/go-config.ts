import { parse, TomlError } from "smol-toml";
import { lookAlikeIn } from "../markdown/look-alikes";
import { SparksError } from "./errors";
import type { Profile } from "./profile";
import { tidyPattern, type ProfileSettings } from "./profile-properties";
import { clip } from "./wording";

/** Marks a vault of yogirk/sparks. That program fails on a key of ours, so it is never written. */
export const GO_CONFIG_PATH = "sparks.toml";

/** The others are fed from captures and pages, and that program ignores a glob for them. */
const GLOB_COLLECTIONS = ["quotes", "bookmarks", "media", "ideas"];

/** `raw.mode` has no effect in that program either. */
const KEYS = ["vault.name", "raw.mode", "git.auto_commit", ...GLOB_COLLECTIONS.map(globKey)];

export interface GoConfig extends ProfileSettings {
	readonly name: string | undefined;
}

/** That program's own manifest, and the files that SQLite keeps beside it. */
export function isGoDatabase(path: string): boolean {
	return /^sparks\.db(?:-[^/]*)?$/.test(path);
}

/** Throws `invalid_profile`, with the line, for bad syntax or a value of the wrong type. */
export function readGoConfig(text: string): GoConfig {
	const values = valuesIn(text);

	const textAt = (key: string): string => {
		const value = values.get(key) ?? "";
		if (typeof value === "string") return value.trim();

		throw invalid(lineOf(key, text), `${key} must be text in quotes`);
	};

	const commits = values.get("git.auto_commit") ?? false;

	if (typeof commits !== "boolean") {
		const advice = "git.auto_commit must be true or false, without quotes";

		throw invalid(lineOf("git.auto_commit", text), advice);
	}

	const settings: Partial<Profile> = {
		dialect: "go",
		git: commits ? "ingest" : "off",
		collection_sources: GLOB_COLLECTIONS.flatMap((name) => {
			const glob = tidyPattern(textAt(globKey(name)));

			return glob === "" ? [] : `${name} -> ${glob}`;
		}),
	};

	const warnings = [...values.keys()]
		.filter((key) => !KEYS.includes(key))
		.map((key) => `${GO_CONFIG_PATH} sets ${clip(key)}, which has no effect.`);

	return { name: textAt("vault.name") || undefined, settings, warnings };
}

function globKey(collection: string): string {
	return `collections.${collection}.glob`;
}

/** By dotted key, in lower case. */
function valuesIn(text: string): Map<string, unknown> {
	try {
		return new Map(leavesOf(parse(text), ""));
	} catch (error) {
		if (!(error instanceof TomlError)) throw error;

		// The rest of the message draws the lines around the fault.
		const [cause = ""] = error.message.split("\n");

		throw invalid(
			error.line,
			cause.replace("Invalid TOML document: ", "") + lookAlikeIn(text, error.line),
		);
	}
}

function leavesOf(table: object, prefix: string): [key: string, value: unknown][] {
	return Object.entries(table).flatMap(([name, value]: [string, unknown]) => {
		const key = prefix + name.toLowerCase();

		return isTable(value) && !KEYS.includes(key) ? leavesOf(value, `${key}.`) : [[key, value]];
	});
}

function isTable(value: unknown): value is object {
	return Object.prototype.toString.call(value) === "[object Object]";
}

/** The parser keeps no positions, so this finds the line with which the key comes to be set. */
function lineOf(key: string, text: string): number | undefined {
	const name = key.slice(key.lastIndexOf(".") + 1);
	const lines = text.split("\n").map((line) => `${line}\n`);

	const setsKey = (line: string, index: number): boolean => {
		if (!line.toLowerCase().includes(name)) return false;

		try {
			return valuesIn(lines.slice(0, index + 1).join("")).has(key);
		} catch {
			// The line is the start of a value that goes on.
			return false;
		}
	};

	return lines.findIndex(setsKey) + 1 || undefined;
}

function invalid(line: number | undefined, cause: string): SparksError {
	const place = line === undefined ? GO_CONFIG_PATH : `${GO_CONFIG_PATH}, on line ${line}`;

	return new SparksError("invalid_profile", `Correct ${place}: ${clip(cause)}.`, {
		path: GO_CONFIG_PATH,
		line,
	});
}
