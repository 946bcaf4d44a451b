import { compareText, folderOf, isInside } from "../paths";
import { inBatches } from "../scheduling";

const PATHS_PER_STEP = 2_000;

type PathTest = (path: string) => boolean;

interface Folder {
	readonly files: Set<string>;
	readonly folders: string[];
}

/**
 * The names of a vault's files, arranged for questions. No answer depends on the order in which the
 * paths were given. It remembers what it was asked, and so can tell whether a new file matters.
 */
export class Outline {
	readonly #folders = new Map<string, Folder>();
	readonly #interests: PathTest[] = [];

	static async of(paths: readonly string[], pace: () => Promise<void>): Promise<Outline> {
		const outline = new Outline();

		for (const batch of inBatches(paths, PATHS_PER_STEP)) {
			for (const path of batch) outline.#folderAt(folderOf(path)).files.add(path);
			await pace();
		}

		return outline;
	}

	/** Whether any answer so far would have been different, had this file been there. */
	wouldNotice(path: string): boolean {
		return !this.#folders.has(folderOf(path)) || this.#interests.some((test) => test(path));
	}

	has(path: string): boolean {
		this.#interests.push((other) => other === path);

		return this.#folders.get(folderOf(path))?.files.has(path) ?? false;
	}

	allFolders(): string[] {
		return [...this.#folders.keys()];
	}

	foldersIn(folder: string): string[] {
		return [...(this.#folders.get(folder)?.folders ?? [])].sort(compareText);
	}

	/** Those directly in the folder. */
	filesIn(folder: string, test: PathTest): string[] {
		this.#interests.push((path) => folderOf(path) === folder && test(path));

		return [...(this.#folders.get(folder)?.files ?? [])].filter(test).sort(compareText);
	}

	/** Whether any file beneath the folder passes. */
	holds(folder: string, test: PathTest): boolean {
		for (const { files } of this.#beneath(folder)) {
			for (const path of files) if (test(path)) return true;
		}

		this.#interests.push((path) => isInside(path, folder) && test(path));

		return false;
	}

	/** From anywhere beneath the folders, in no order. */
	filesBeneath(folders: readonly string[], test: PathTest): string[] {
		this.#interests.push((path) => folders.some((each) => isInside(path, each)) && test(path));

		return this.#allBeneath(folders).flatMap(({ files }) => [...files].filter(test));
	}

	/**
	 * Files from anywhere beneath the folders. They are chosen by a hash of the path, so that the
	 * sample is spread evenly and one more file replaces at most one of them.
	 */
	sample(folders: readonly string[], size: number, test: PathTest): string[] {
		const chosen: { path: string; rank: number }[] = [];
		const cutoff = (): number => chosen[size - 1]?.rank ?? Infinity;
		const qualifies = (path: string): boolean => rankOf(path) <= cutoff() && test(path);

		for (const { files } of this.#allBeneath(folders)) {
			for (const path of files) {
				if (!qualifies(path)) continue;

				chosen.push({ path, rank: rankOf(path) });
				chosen.sort((a, b) => a.rank - b.rank || compareText(a.path, b.path)).splice(size);
			}
		}

		this.#interests.push((path) => folders.some((each) => isInside(path, each)) && qualifies(path));

		return chosen.map(({ path }) => path);
	}

	#allBeneath(paths: readonly string[]): Folder[] {
		return [...new Set(paths.flatMap((path) => this.#beneath(path)))];
	}

	#beneath(path: string): Folder[] {
		const folder = this.#folders.get(path);

		return folder ? [folder, ...folder.folders.flatMap((each) => this.#beneath(each))] : [];
	}

	#folderAt(path: string): Folder {
		let folder = this.#folders.get(path);

		if (!folder) {
			folder = { files: new Set(), folders: [] };
			this.#folders.set(path, folder);
			if (path !== "") this.#folderAt(folderOf(path)).folders.push(path);
		}

		return folder;
	}
}

/** FNV-1a, stirred at the end so that names which differ in a last digit are not neighbours. */
function rankOf(path: string): number {
	let hash = 0x811c9dc5;

	for (let at = 0; at < path.length; at++) hash = Math.imul(hash ^ path.charCodeAt(at), 0x01000193);

	return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2;
}
