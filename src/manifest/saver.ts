import type { Host } from "../vault/host";
import { pacer, Queue } from "../vault/scheduling";
import type { Manifest } from "./manifest";
import type { SeenTexts } from "./seen-texts";
import { saveImage } from "./snapshot";

const SHORTEST_DELAY_MS = 10_000;

/** A save writes the whole manifest, so a large one waits longer: a second for each megabyte. */
const BYTES_PER_MS = 1_000;

export interface SaverParts {
	readonly host: Host;
	readonly manifest: Manifest;
	readonly texts: SeenTexts;
	/** The manifest holds still for a task in this queue. */
	readonly steady: Queue;
}

/** Saves the manifest on the device, with the texts that it names. */
export class Saver {
	readonly #saves = new Queue();
	#savedVersion = 0;
	#isStopped = false;
	#cancel: (() => void) | undefined;

	constructor(
		private readonly parts: SaverParts,
		private savedBytes: number,
	) {}

	/** Only the copying holds up other work. Storing the copy takes much longer. */
	save(): Promise<void> {
		const { host, manifest, texts, steady } = this.parts;

		return this.#saves.run(async () => {
			const pace = pacer(host.clock);
			const copy = await steady.run(() => this.#copyIfUnsaved(pace));

			if (!copy || !(await saveImage(host.cache, copy.image, pace))) return;

			this.#savedVersion = copy.version;
			this.savedBytes = copy.image.length;

			await steady.run(async () => {
				// After a change, the saved manifest may name texts that the present one does not.
				if (manifest.version === copy.version) await texts.collect(manifest.db, pace);
			});
		});
	}

	/** In place of any save that is planned. */
	saveIn(delay: number): void {
		const { host, manifest } = this.parts;

		if (this.#isStopped || manifest.version === this.#savedVersion) return;

		this.#cancel?.();

		this.#cancel = host.clock.after(delay, () => {
			this.#cancel = undefined;
			this.save().catch(() => undefined);
		});
	}

	/** Unless a save is planned already. */
	saveLater(): void {
		if (!this.#cancel) this.saveIn(Math.max(SHORTEST_DELAY_MS, this.savedBytes / BYTES_PER_MS));
	}

	/** From now on, it saves only when `save` is called. */
	stop(): void {
		this.#isStopped = true;
		this.#cancel?.();
	}

	async #copyIfUnsaved(
		pace: () => Promise<void>,
	): Promise<{ version: number; image: Uint8Array } | undefined> {
		const { version, db } = this.parts.manifest;

		if (version === this.#savedVersion) return undefined;

		await this.parts.texts.flush();
		await pace();

		return { version, image: db.export() };
	}
}
