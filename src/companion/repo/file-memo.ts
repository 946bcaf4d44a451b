import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { fileCache } from "../../node/file-cache";
import { sparksHome } from "../../node/home";
import { sha256Hex } from "../../node/secrets";
import { systemClock, TimeSlice } from "../../node/system-clock";
import { quickHash } from "../../vault/quick-hash";
import { SealedCache } from "../../vault/sealed-cache";
import type { RepoFile } from "./list-repo";
import { readSource } from "./source-file";

/** Something that is worked out from a file's text alone. */
export interface Analysis<Value> {
	readonly name: string;
	/** Raise it whenever `of` would answer differently. */
	readonly version: number;
	of(text: string, path: string): Promise<Value> | Value;
}

export interface Analysed<Value> {
	/** By path, in order. Binary files are not here. */
	readonly values: ReadonlyMap<string, Value>;
	/** How many files there was no time for. The next call goes on with them. */
	readonly pending?: number;
}

interface Scope {
	readonly isAskedFor: (path: string) => boolean;
	/** On the clock of `systemClock.elapsed`. */
	readonly deadline: number;
}

type Shard<Value> = Map<string, RepoFile & { readonly value: Value | undefined }>;

/** So that one edit does not mean saving everything again. */
const SHARDS = 16;

/** Some disks keep times so coarsely that a second write could hide behind the first. */
const RACY_MS = 2_000;

/**
 * Runs an analysis on each file, unless the Sparks home has its answer for that size and time.
 * Answers for files that are not in the list are dropped from there.
 */
export async function analyseFiles<Value>(
	root: string,
	files: readonly RepoFile[],
	analysis: Analysis<Value>,
	{ isAskedFor, deadline }: Scope,
): Promise<Analysed<Value>> {
	const store = storeOf(root, analysis);
	const keyOf = ({ path }: RepoFile): string => `${analysis.name}-${quickHash(path) % SHARDS}`;
	const saved = new Map<string, Shard<Value>>();
	const current = new Map<string, Shard<Value>>();
	const changed = new Set<string>();
	const values = new Map<string, Value>();
	const slice = new TimeSlice();
	let pending = 0;

	for (const key of new Set(files.map(keyOf))) {
		const bytes = await store.load(key);

		saved.set(key, (bytes ? deserialize(bytes) : new Map()) as Shard<Value>);
		current.set(key, new Map());
	}

	for (const file of files) {
		const { path, size, mtime } = file;
		const known = saved.get(keyOf(file))?.get(path);
		const isKnown = known?.size === size && known.mtime === mtime;

		if (isKnown) current.get(keyOf(file))?.set(path, known);
		if (!isAskedFor(path)) continue;

		if (!isKnown && systemClock.elapsed() > deadline) {
			pending++;
			continue;
		}

		const isSettled = Math.abs(systemClock.now() - mtime) > RACY_MS;
		const value = isKnown ? known.value : await analyse(root, path, analysis);

		if (value !== undefined) values.set(path, value);

		if (!isKnown && isSettled) {
			current.get(keyOf(file))?.set(path, { ...file, value });
			changed.add(keyOf(file));
		}

		if (slice.isOver()) await slice.next();
	}

	for (const [key, shard] of current) {
		if (changed.has(key) || shard.size !== saved.get(key)?.size)
			await store.save(key, serialize(shard));
	}

	return { values, pending: pending || undefined };
}

function analyse<Value>(
	root: string,
	path: string,
	analysis: Analysis<Value>,
): Promise<Value> | Value | undefined {
	const text = readSource(root, path);

	return text === undefined ? undefined : analysis.of(text, path);
}

/** An older V8 cannot read what a newer one has serialised. */
function storeOf(root: string, { name, version }: Analysis<unknown>): SealedCache {
	const folder = join(sparksHome(), "repos", sha256Hex(root).slice(0, 24));

	return new SealedCache(fileCache(folder), `repo-${name} ${version} ${process.versions.v8}`);
}
