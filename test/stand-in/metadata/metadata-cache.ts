import type { CachedMetadata } from "obsidian";
import { Events } from "../core/events";
import { type TAbstractFile, TFile } from "../files/file";
import type { Vault } from "../files/vault";
import { getLinkpath } from "./link-text";
import { NameIndex, nameKey } from "./name-index";
import { parseNote } from "./parse-note";

type LinkCounts = Record<string, Record<string, number>>;

/** `resolved` fires after each batch, so in a large vault the first few are partial. */
const BATCH = 100;

/** Names follow the vault at once. Caches and link maps stay as they were until `catchUp`. */
export class MetadataCache extends Events {
	resolvedLinks: LinkCounts = {};
	unresolvedLinks: LinkCounts = {};

	readonly #vault: Vault;
	readonly #names = new NameIndex();
	readonly #caches = new Map<TFile, CachedMetadata>();
	readonly #toParse = new Set<TFile>();
	readonly #toResolve = new Set<TFile>();
	/** The notes that have linked to each name. */
	readonly #linkers = new Map<string, Set<TFile>>();
	#behind = false;

	constructor(vault: Vault) {
		super();
		this.#vault = vault;

		const onFile = (name: string, handle: (file: TFile, oldPath: string) => void) =>
			vault.on(name, (file: TAbstractFile, oldPath: string) => {
				if (!(file instanceof TFile)) return;
				this.#behind = true;
				handle(file, oldPath);
			});

		onFile("create", (file) => this.#named(file));
		onFile("modify", (file) => file.extension === "md" && this.#toParse.add(file));
		onFile("rename", (file, oldPath) => this.#renamed(file, oldPath));
		onFile("delete", (file) => this.#deleted(file));
	}

	getFileCache(file: TFile): CachedMetadata | null {
		return this.#caches.get(file) ?? null;
	}

	getCache(path: string): CachedMetadata | null {
		const file = this.#vault.getFileByPath(path);

		return file && this.getFileCache(file);
	}

	getFirstLinkpathDest(linkpath: string, sourcePath: string): TFile | null {
		return linkpath === ""
			? this.#vault.getFileByPath(sourcePath)
			: this.#names.resolve(linkpath, sourcePath);
	}

	fileToLinktext(file: TFile, sourcePath: string, omitMdExtension = true): string {
		const text = this.getFirstLinkpathDest(file.name, sourcePath) === file ? file.name : file.path;

		return omitMdExtension ? text.replace(/\.md$/, "") : text;
	}

	/** Not part of Obsidian's API. Indexes with no event, as if from the cache saved by the last run. */
	restore(): void {
		for (const file of take(this.#toParse)) this.#parse(file, this.#textOf(file) ?? "");
		for (const file of take(this.#toResolve)) this.#resolve(file);
		this.#behind = false;
	}

	/** Not part of Obsidian's API. Indexes all that has changed, with the events that go with it. */
	async catchUp(): Promise<void> {
		while (this.#behind) {
			const { adapter } = this.#vault;
			const read = await adapter.enqueue(() =>
				take(this.#toParse, BATCH).map((file) => [file, this.#textOf(file)] as const),
			);

			for (const [file, text] of read) {
				if (text !== undefined) this.trigger("changed", file, text, this.#parse(file, text));
			}

			await adapter.enqueue(() => {
				for (const file of take(this.#toResolve)) {
					if (this.#resolve(file)) this.trigger("resolve", file);
				}

				this.#behind = this.#toParse.size > 0;
				this.trigger("resolved");
			});
		}
	}

	/** Undefined if another program has just removed the file. */
	#textOf(file: TFile): string | undefined {
		try {
			return new TextDecoder().decode(this.#vault.adapter.disk.read(file.path));
		} catch {
			return undefined;
		}
	}

	#parse(file: TFile, text: string): CachedMetadata {
		const cache = parseNote(text);
		this.#caches.set(file, cache);
		this.#toResolve.add(file);

		return cache;
	}

	#resolve(file: TFile): boolean {
		const cache = this.#caches.get(file);
		if (!cache) return false;

		const resolved = new Map<string, number>();
		const unresolved = new Map<string, number>();

		const { frontmatterLinks = [], links = [], embeds = [] } = cache;

		for (const { link } of [...frontmatterLinks, ...links, ...embeds]) {
			const linkpath = getLinkpath(link);
			const target = this.getFirstLinkpathDest(linkpath, file.path);
			const [counts, key] = target
				? [resolved, target.path]
				: [unresolved, linkpath.replace(/\.md$/, "")];
			counts.set(key, (counts.get(key) ?? 0) + 1);

			const name = nameKey(linkpath);
			this.#linkers.set(name, (this.#linkers.get(name) ?? new Set()).add(file));
		}

		this.resolvedLinks[file.path] = Object.fromEntries(resolved);
		this.unresolvedLinks[file.path] = Object.fromEntries(unresolved);

		return true;
	}

	#named(file: TFile): void {
		this.#names.add(file);
		this.#reconsiderLinksTo(file.path);

		if (file.extension !== "md") this.#forget(file);
		else if (this.#caches.has(file)) this.#toResolve.add(file);
		else this.#toParse.add(file);
	}

	#unnamed(file: TFile, path: string): void {
		this.#names.remove(file, path);
		this.#reconsiderLinksTo(path);
		delete this.resolvedLinks[path];
		delete this.unresolvedLinks[path];
	}

	#renamed(file: TFile, oldPath: string): void {
		this.#unnamed(file, oldPath);
		this.#named(file);
	}

	#deleted(file: TFile): void {
		const last = this.getFileCache(file);
		this.#unnamed(file, file.path);
		this.#forget(file);

		if (file.extension === "md") this.trigger("deleted", file, last);
	}

	#forget(file: TFile): void {
		this.#caches.delete(file);
		this.#toParse.delete(file);
	}

	#reconsiderLinksTo(path: string): void {
		for (const source of this.#linkers.get(nameKey(path)) ?? []) this.#toResolve.add(source);
	}
}

function take<T>(waiting: Set<T>, limit = Infinity): T[] {
	const taken = [...waiting].slice(0, limit);
	for (const item of taken) waiting.delete(item);

	return taken;
}
