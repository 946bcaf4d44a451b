import * as z from "zod";
import type { Version } from "../../../changes/history/kept-edit";
import {
	parseStored,
	restoreEdit,
	STORED_EDIT,
	storeEdit,
} from "../../../changes/history/stored-edit";
import { HISTORY_AGE } from "../../../changes/history/trimming";
import { hideStateFromGit, statePath } from "../../../changes/state-folder";
import { encodeText } from "../../../markdown/text";
import { sha256 } from "../../../vault/bytes";
import type { Host } from "../../../vault/host";

const VERSION = 1;
const STORED = z.object({ version: z.literal(VERSION), time: z.number(), file: STORED_EDIT });

/** A file as the person last left it. */
export interface PersonText {
	readonly time: number;
	/** Undefined when they deleted it, or moved it away. */
	readonly version: Version | undefined;
}

/**
 * How the person last left each file that they edited in Obsidian, where the companion can see it
 * too. An editor saves every two seconds, so each save replaces the last instead of joining the
 * history. Only the plugin writes here, and so it needs no lock.
 */
export class PersonTexts {
	readonly #folder: string;

	constructor(private readonly host: Host) {
		this.#folder = statePath(host, "typed");
	}

	async of(paths: readonly string[]): Promise<Map<string, PersonText>> {
		const { files } = this.host;
		const listed = paths.length > 1 ? await files.list(this.#folder) : undefined;
		const present = listed && new Set(listed.map(({ path }) => path));
		const texts = new Map<string, PersonText>();

		for (const path of present?.size === 0 ? [] : paths) {
			const place = await this.#placeOf(path);
			const stored = present?.has(place) !== false && parseStored(STORED, await files.read(place));

			if (!stored) continue;

			texts.set(path, { time: stored.time, version: (await restoreEdit(stored.file)).after });
		}

		return texts;
	}

	async keep(path: string, { time, version }: PersonText): Promise<void> {
		const { files } = this.host;
		const place = await this.#placeOf(path);
		const file = storeEdit({ path, before: undefined, after: version });
		const bytes = encodeText(JSON.stringify({ version: VERSION, time, file }));

		await hideStateFromGit(this.host);
		await files.replace(place, await files.read(place), bytes);
	}

	async dropOld(): Promise<void> {
		const { files, clock } = this.host;

		for (const { path, mtime } of await files.list(this.#folder)) {
			if (clock.now() - mtime > HISTORY_AGE) {
				await files.replace(path, await files.read(path), undefined);
			}
		}
	}

	async #placeOf(path: string): Promise<string> {
		return `${this.#folder}/${(await sha256(path)).slice(0, 32)}.json`;
	}
}
