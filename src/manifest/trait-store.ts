import { decodeText } from "../markdown/text";
import type { Files } from "../vault/host";
import { TRAITS_VERSION, traitsOf, type Traits } from "../vault/inference/traits";
import { LIMITS } from "../vault/limits";
import type { Manifest } from "./manifest";

const SETTING = `traits ${TRAITS_VERSION}`;

/** Null stands for a note that cannot be read. */
type Known = Traits | null;

/**
 * The traits of the notes that inference rests on. They are saved with the manifest, and go out of
 * date exactly when its rows do, so a restart reads no note.
 */
export class TraitStore {
	#known: Map<string, Known>;
	#unsaved = false;

	constructor(
		private readonly files: Files,
		private readonly manifest: Manifest,
	) {
		this.#known = new Map(JSON.parse(manifest.setting(SETTING) ?? "[]") as [string, Known][]);
	}

	async get(path: string): Promise<Traits | undefined> {
		if (!this.#known.has(path)) this.#set(path, await this.#read(path));

		return this.#known.get(path) ?? undefined;
	}

	/** Reads again those of the files that are known, and answers whether any has other traits now. */
	async refresh(paths: readonly string[], pace: () => Promise<void>): Promise<boolean> {
		let differs = false;

		for (const path of paths.filter((each) => this.#known.has(each))) {
			const traits = await this.#read(path);

			if (JSON.stringify(traits) !== JSON.stringify(this.#known.get(path))) {
				this.#set(path, traits);
				differs = true;
			}

			await pace();
		}

		return differs;
	}

	/** Forgets every other note, and saves what is left. */
	keepOnly(test: (path: string) => boolean): void {
		const kept = [...this.#known].filter(([path]) => test(path));

		if (!this.#unsaved && kept.length === this.#known.size) return;

		this.#known = new Map(kept);
		this.#unsaved = false;
		this.manifest.setSetting(SETTING, JSON.stringify(kept));
	}

	#set(path: string, traits: Known): void {
		this.#known.set(path, traits);
		this.#unsaved = true;
	}

	/** As in the manifest, a note behind a symbolic link is not read. Lint reports one that fails. */
	async #read(path: string): Promise<Known> {
		try {
			const [entry, real] = await Promise.all([this.files.stat(path), this.files.locate(path)]);
			const isReadable =
				typeof entry === "object" && entry.size <= LIMITS.noteBytes && real === path;
			const bytes = isReadable ? await this.files.read(path) : undefined;

			return bytes ? traitsOf(decodeText(bytes).text) : null;
		} catch {
			return null;
		}
	}
}
