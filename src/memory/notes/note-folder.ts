import type { Draft } from "../../changes/draft";
import type { FileRecord } from "../../manifest/file-table";
import type { Manifest } from "../../manifest/manifest";
import { decodeText } from "../../markdown/text";
import { SparksError } from "../../vault/errors";
import { matcher } from "../../vault/layout";
import { fold, isNote, joinPath } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { inBatches, pacer } from "../../vault/scheduling";
import { memoryPath, type Memory } from "../memory";

const READ_AHEAD = 64;

export interface Note {
	readonly path: string;
	readonly text: string;
}

interface Remembered<Parsed> {
	readonly hash: string | null;
	readonly parsed: Parsed;
}

/** The notes in one folder of memory. Each is parsed once for each text that it has had. */
export class NoteFolder<Parsed> {
	readonly #remembered = new WeakMap<Manifest, ReadonlyMap<string, Remembered<Parsed>>>();

	constructor(
		private readonly name: string,
		private readonly parse: (note: Note) => Parsed,
	) {}

	/** In the vault's own spelling, should the person have made or renamed it. */
	pathIn(memory: Memory): string {
		const path = memoryPath(memory, this.name);

		return memory.manifest.files.spellingOf(path) ?? path;
	}

	/** In order of path, and as the disk has them now, whether or not the watcher has told us. */
	async read(memory: Memory): Promise<Parsed[]> {
		const { manifest, host } = memory;
		const records = await this.#survey(memory);
		const known = new Map(this.#remembered.get(manifest));
		const changed = records.filter(({ path, hash }) => known.get(path)?.hash !== hash);
		const pace = pacer(host.clock);

		for (const batch of inBatches(changed, READ_AHEAD)) {
			const contents = await Promise.all(batch.map(({ path }) => host.files.read(path)));

			for (const [index, { path, hash }] of batch.entries()) {
				const bytes = contents[index];

				if (!bytes) known.delete(path);
				else known.set(path, { hash, parsed: this.parse({ path, text: decodeText(bytes).text }) });

				await pace();
			}
		}

		const present = new Set(records.map(({ path }) => path));

		for (const path of known.keys()) if (!present.has(path)) known.delete(path);
		this.#remembered.set(manifest, known);

		return records.flatMap(({ path }) => known.get(path)?.parsed ?? []);
	}

	async #survey(memory: Memory): Promise<FileRecord[]> {
		const { files } = memory.manifest;

		await checkInSight(memory, joinPath(this.pathIn(memory), "note.md"));
		await memory.tracker.catchUp([this.pathIn(memory)]);

		return files
			.pathsInside(this.pathIn(memory))
			.flatMap((path) => files.get(path) ?? [])
			.filter(({ path, role, hash }) => isNote(path) && role === "memory" && hash !== null);
	}
}

/** Sparks indexes nothing that is ignored or behind a symbolic link, so it would never read it back. */
export async function checkInSight(
	{ profile, host }: { profile: Memory["profile"]; host: Pick<Memory["host"], "files"> },
	path: string,
): Promise<void> {
	const isIgnored = matcher(profile.ignore)(path);

	if (!isIgnored && fold((await host.files.locate(path)) ?? "") === fold(path)) return;

	throw new SparksError(
		"forbidden",
		isIgnored
			? `This part of ${profile.memory_folder}/ is under ignore in ${PROFILE_PATH}. The person can take it off that list.`
			: `This part of ${profile.memory_folder}/ is reached through a symbolic link. The person can move it into the vault.`,
	);
}

/** Plans a new text for a note, or its deletion, provided that it is still as it was parsed. */
export async function rewrite(draft: Draft, note: Note, text: string | undefined): Promise<void> {
	if ((await draft.readText(note.path)) !== note.text) {
		throw new SparksError(
			"conflict",
			`${note.path} has just changed. Nothing was saved. Try again.`,
		);
	}

	await (text === undefined ? draft.write(note.path, undefined) : draft.writeText(note.path, text));
}
