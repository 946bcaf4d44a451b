import * as z from "zod";
import { encodeText } from "../../markdown/text";
import { DAY } from "../../vault/calendar";
import type { FileEntry, Host } from "../../vault/host";
import { statePath } from "../state-folder";
import { outlinePath, readOutline } from "./segment";
import { parseStored } from "./stored-edit";

const HISTORY_BYTES = 100 * 1024 * 1024;
export const HISTORY_AGE = 180 * DAY;

const VERSION = 1;
const REMEMBERED_GROUPS = 50;

const LOSSES = z.object({
	version: z.literal(VERSION),
	changes: z.number(),
	/** The time of the last record that was dropped. */
	through: z.number(),
	/** The latest groups to lose a record, which may have others left. */
	groups: z.array(z.string()),
});

export type Losses = z.output<typeof LOSSES>;

export async function readLosses(host: Host): Promise<Losses | undefined> {
	return parseStored(LOSSES, await host.files.read(lossesPath(host)));
}

/** Drops the oldest segments until the rest are within both limits. The last one always stays. */
export async function trim(host: Host, segments: readonly FileEntry[]): Promise<void> {
	const { files, clock } = host;
	let total = segments.reduce((sum, { size }) => sum + size, 0);

	for (const segment of segments.slice(0, -1)) {
		if (total <= HISTORY_BYTES && clock.now() - segment.mtime <= HISTORY_AGE) return;

		await noteLoss(host, segment);

		for (const path of [outlinePath(segment.path), segment.path]) {
			await files.replace(path, await files.read(path), undefined);
		}

		total -= segment.size;
	}
}

async function noteLoss(host: Host, segment: FileEntry): Promise<void> {
	const path = lossesPath(host);
	const { headers } = await readOutline(host, segment);
	const { changes = 0, through = 0, groups = [] } = (await readLosses(host)) ?? {};
	const lost = new Set(headers.map(({ id, group }) => group ?? id));

	for (const counted of groups) lost.delete(counted);

	const allGroups = new Set([...groups, ...headers.flatMap(({ group }) => group ?? [])]);

	const losses: Losses = {
		version: VERSION,
		changes: changes + lost.size,
		through: headers.at(-1)?.time ?? through,
		groups: [...allGroups].slice(-REMEMBERED_GROUPS),
	};

	await host.files.replace(path, await host.files.read(path), encodeText(JSON.stringify(losses)));
}

function lossesPath(host: Host): string {
	return statePath(host, "history/dropped.json");
}
