import * as z from "zod";
import {
	parseStored,
	restoreEdit,
	STORED_EDIT,
	storeEdit,
} from "../../../changes/history/stored-edit";
import { encodeText } from "../../../markdown/text";
import { sameBytes } from "../../../vault/bytes";
import type { Cache } from "../../../vault/host";
import { SealedCache } from "../../../vault/sealed-cache";
import type { Finding } from "./findings";
import type { Sighting } from "./sightings";

const KEY = "unrecorded";
const FORMAT = "sparks-unrecorded 1";

const STORED = z.object({
	sightings: z.array(
		z.object({ file: STORED_EDIT, beforeTime: z.number(), whileAway: z.boolean() }),
	),
	findings: z.array(
		z.object({
			file: STORED_EDIT,
			origin: z.object({ client: z.string(), action: z.string() }),
			time: z.number().optional(),
			seen: z.number(),
		}),
	),
});

export interface Unrecorded {
	readonly sightings: readonly Sighting[];
	readonly findings: readonly Finding[];
}

/**
 * What could not be recorded, because the lock was taken or the process may not write, waits beside
 * the manifest. That has moved on, so no later process would otherwise see a difference.
 */
export class Backlog {
	readonly #sealed: SealedCache;
	/** What this process last read or wrote. Anything else there is another's. */
	#own: Uint8Array | undefined;

	constructor(private readonly cache: Cache) {
		this.#sealed = new SealedCache(cache, FORMAT);
	}

	/** What other processes have left since this one last looked. */
	async load(): Promise<Unrecorded> {
		const bytes = await this.#sealed.load(KEY);
		const stored = sameBytes(bytes, this.#own) ? undefined : parseStored(STORED, bytes);
		const sightings: Sighting[] = [];
		const findings: Finding[] = [];

		this.#own = bytes;

		for (const { file, ...rest } of stored?.sightings ?? []) {
			const { path, before } = await restoreEdit(file);

			sightings.push({ ...rest, path, before: Promise.resolve(before), after: undefined });
		}

		for (const { file, ...rest } of stored?.findings ?? []) {
			findings.push({ ...rest, ...(await restoreEdit(file)) });
		}

		return { sightings, findings };
	}

	async save({ sightings, findings }: Unrecorded): Promise<void> {
		const stored: z.output<typeof STORED> = {
			sightings: await Promise.all(
				sightings.map(async ({ path, before, beforeTime, whileAway }) => ({
					file: storeEdit({ path, before: await before, after: undefined }),
					beforeTime,
					whileAway,
				})),
			),
			findings: findings.map((each) => ({
				file: storeEdit(each),
				origin: each.origin,
				time: each.time,
				seen: each.seen,
			})),
		};

		const bytes = encodeText(JSON.stringify(stored));

		if (!sameBytes(bytes, this.#own) && (await this.#sealed.save(KEY, bytes))) this.#own = bytes;
	}

	async clear(): Promise<void> {
		if (this.#own && sameBytes(await this.#sealed.load(KEY), this.#own)) {
			await this.cache.delete([KEY]).catch(() => undefined);
		}

		this.#own = undefined;
	}
}
