import type { Cache } from "../vault/host";
import { SealedCache } from "../vault/sealed-cache";
import { Database, type SqlValue } from "./database";
import { SCHEMA_VERSION } from "./schema";

const KEY = "manifest";

/** The earliest version whose `baselines` table is as today's. */
const BASELINES_SINCE = 18;

const NEXT_BASELINES = `
	SELECT * FROM baselines WHERE (page_hash, source, subpath) > (?, ?, ?)
	ORDER BY page_hash, source, subpath LIMIT 200`;

type Pace = () => Promise<void>;

/** Undefined if it is damaged, too: SQLite trusts its own pages, and must never open those. */
export function loadImage(cache: Cache, pace: Pace): Promise<Uint8Array | undefined> {
	return storeOf(cache, SCHEMA_VERSION).load(KEY, pace);
}

/** Answers whether it was saved. */
export function saveImage(cache: Cache, image: Uint8Array, pace: Pace): Promise<boolean> {
	return storeOf(cache, SCHEMA_VERSION).save(KEY, image, pace);
}

/** Gives a new manifest the baselines of one that an earlier version saved, so stale pages stay so. */
export async function inheritBaselines(cache: Cache, heir: Database, pace: Pace): Promise<void> {
	for (let version = SCHEMA_VERSION - 1; version >= BASELINES_SINCE; version--) {
		const image = await storeOf(cache, version).load(KEY, pace);

		if (!image) continue;

		const earlier = await Database.open(image);

		return heir.batch(() => copyBaselines(earlier, heir, pace)).finally(() => earlier.close());
	}
}

async function copyBaselines(from: Database, to: Database, pace: Pace): Promise<void> {
	let last: SqlValue[] | undefined = ["", "", ""];

	while (last) {
		const rows: SqlValue[][] = from
			.rows<Record<string, SqlValue>>(NEXT_BASELINES, ...last)
			.map((row) => Object.values(row));

		to.insert("baselines", rows);
		last = rows.at(-1)?.slice(0, 3);
		await pace();
	}
}

function storeOf(cache: Cache, version: number): SealedCache {
	return new SealedCache(cache, `sparks-manifest ${version}`);
}
