import picomatch from "picomatch/posix";
import { FEEDS, patternsOf, type Feed } from "./feeds";
import { fold, folderOf, isInside, isNote, joinPath, nameOf } from "./paths";
import { PROFILE_PATH, type Profile } from "./profile";

/**
 * What a file is to the wiki, which decides who may touch it and how it is checked:
 * - an `archive` is a day's file of ingested captures, and a source in every other way;
 * - an `attachment` is a file among the pages that is not a note;
 * - `other` and `ignored` files are only link targets, and the second kind is never even read.
 */
export type Role =
	| "page"
	| "source"
	| "archive"
	| "attachment"
	| "inbox"
	| "index"
	| "log"
	| "ledger"
	| "tasks"
	| "memory"
	| "profile"
	| "rules"
	| "other"
	| "ignored";

const DAY_FILE = /^inbox\/\d{4}-\d\d-\d\d\.md$/;

/** The notes that Sparks keeps for a purpose of its own feed no collection. */
const FEEDING_ROLES: readonly Role[] = ["source", "page", "other"];

const TYPE_FOLDERS: Readonly<Record<string, string>> = {
	entity: "entities",
	concept: "concepts",
	summary: "summaries",
	synthesis: "synthesis",
};

export function isSourceRole(role: Role): boolean {
	return role === "source" || role === "archive";
}

/** Answers, from the profile alone, where things go and what a path is. */
export class Layout {
	readonly tasks: string;
	/** The folder in which new sources and archived captures are filed. */
	readonly sourceHome: string;
	readonly isListedReadable: (path: string) => boolean;
	readonly isListedWritable: (path: string) => boolean;

	readonly #isIgnored: (path: string) => boolean;
	readonly #feeds: readonly (readonly [Feed, (foldedPath: string) => boolean])[];
	readonly #named: ReadonlyMap<string, Role>;
	/** Deepest first, so that a source folder inside the page folder, or the reverse, wins. */
	readonly #folders: readonly (readonly [string, Role])[];

	constructor(readonly profile: Profile) {
		this.tasks = joinPath(profile.collections_folder, "Tasks.md");
		this.sourceHome = profile.source_folders[0] ?? "raw";
		this.isListedReadable = matcher([...profile.readable, ...profile.writable]);
		this.isListedWritable = matcher(profile.writable);
		this.#isIgnored = matcher(profile.ignore);

		this.#feeds = FEEDS.map((feed) => [
			feed,
			matcher(patternsOf(feed, profile.collection_sources, this.sourceHome).map(fold)),
		]);

		this.#named = new Map<string, Role>([
			...profile.rules.map((path) => [path, "rules"] as const),
			[this.tasks, "tasks"],
			[profile.index, "index"],
			[profile.log, "log"],
			[profile.ledger, "ledger"],
			[profile.inbox, "inbox"],
			[PROFILE_PATH, "profile"],
		]);

		this.#folders = [
			...[this.sourceHome, ...profile.source_folders].map((path) => [path, "source"] as const),
			...profile.page_folders.map((path) => [path, "page"] as const),
			[profile.memory_folder, "memory"] as const,
		].sort(([a], [b]) => b.length - a.length);
	}

	roleOf(path: string): Role {
		return this.#named.get(path) ?? (this.#isIgnored(path) ? "ignored" : this.roleByFolder(path));
	}

	/** To ignore a source or a memory, or to list it as rules, must not unprotect it. */
	owningRoleOf(path: string): Role {
		const role = this.roleOf(path);

		return role === "ignored" || role === "rules" ? this.roleByFolder(path) : role;
	}

	/** The path of the inbox, the ledger or another such note, given one that differs only in case. */
	reservedSpellingOf(path: string): string | undefined {
		return [...this.#named.keys()].find((named) => fold(named) === fold(path));
	}

	/** What a file is by its place alone, before `ignore`, `rules` and the other names apply. */
	roleByFolder(path: string): Role {
		const [folder, role] = this.#folders.find(([each]) => isInside(path, each)) ?? ["", "other"];

		if (role === "source") {
			return DAY_FILE.test(path.slice(joinPath(folder, "").length)) ? "archive" : "source";
		}

		if (role !== "page") return role;
		if (!isNote(path)) return "attachment";

		// Many wikis keep an index in each folder. `Index.md` may well be a page about indexes.
		return /^_?index\.md$/.test(nameOf(path)) ? "index" : "page";
	}

	/** Whether any tool may give out this file's text. */
	isReachable(path: string): boolean {
		const role = this.roleOf(path);

		return role === "other" || role === "ignored" ? this.isListedReadable(path) : true;
	}

	archiveFor(date: string): string {
		return joinPath(this.sourceHome, `inbox/${date}.md`);
	}

	/** Whether this is a source in the archives' own folder, under a name that is not a date. */
	isBesideArchives(path: string): boolean {
		return folderOf(path) === joinPath(this.sourceHome, "inbox") && this.roleOf(path) === "source";
	}

	/** The collections whose folder holds this note. */
	feedsOf(path: string): Feed[] {
		const folded = fold(path);
		const feeds = this.#feeds.filter(([, holds]) => holds(folded)).map(([feed]) => feed);

		return feeds.length > 0 && isNote(path) && FEEDING_ROLES.includes(this.roleOf(path))
			? feeds
			: [];
	}

	/** A source that the person has put away is not waiting for anything. */
	isRetired(path: string): boolean {
		return isInside(path, joinPath(this.sourceHome, "archive"));
	}

	/** Where a new wiki keeps pages of a type. A type of the person's own has no set place. */
	folderFor(type: string): string | undefined {
		if (type === "collection") return this.profile.collections_folder;
		if (!Object.hasOwn(TYPE_FOLDERS, type)) return undefined;

		return joinPath(this.profile.page_folders[0] ?? "", TYPE_FOLDERS[type] ?? type);
	}
}

/** A pattern is a file, a folder or a glob. A glob with no folder in it matches at any depth. */
export function matcher(patterns: readonly string[]): (path: string) => boolean {
	const globs = patterns
		.filter((pattern) => /[*?{]/.test(pattern))
		.map((glob) => (glob.includes("/") ? glob : `**/${glob}`))
		.map((glob) => picomatch([glob, `${glob}/**`], { nonegate: true }));

	return (path) =>
		patterns.some((each) => path === each || path === `${each}.md` || isInside(path, each)) ||
		globs.some((matches) => matches(path));
}
