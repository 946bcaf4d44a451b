import * as z from "zod";
import { encodeText } from "../../markdown/text";
import type { Clock, FileEntry, Host } from "../../vault/host";
import { pacer } from "../../vault/scheduling";
import type { Change } from "../edit";
import { abridged, type KeptEdit } from "./kept-edit";
import { parseStored, restoreEdit, STORED_EDIT, storeEdit } from "./stored-edit";

const VERSION = 2;
const NEWLINE = 0x0a;

const ORIGIN = z.object({
	id: z.string(),
	time: z.number(),
	seen: z.number().optional(),
	client: z.string(),
	action: z.string(),
	group: z.string().optional(),
	undoes: z.object({ id: z.string(), paths: z.array(z.string()).readonly() }).optional(),
});

const RECORD = ORIGIN.extend({ version: z.literal([1, VERSION]), files: z.array(STORED_EDIT) });

const HEADER = ORIGIN.extend({
	/** Where its line starts in the segment. */
	offset: z.number(),
	/** Each path, with its hash before and after. Null stands for no file. */
	files: z.array(z.tuple([z.string(), z.string().nullable(), z.string().nullable()])),
});

const OUTLINE = z.object({
	version: z.literal(VERSION),
	/** Of the segment, when this was made from it. */
	size: z.number(),
	damaged: z.number(),
	headers: z.array(HEADER),
});

export interface RecordOrigin extends Omit<Change, "edits" | "adopted"> {
	/** When its files were last seen to be so, where `time` is only what the disk suggests. */
	readonly seen?: number;
}

export type Header = z.output<typeof HEADER>;

/** A segment's records without their texts. A full segment has it beside it, as a shortcut. */
export type Outline = z.output<typeof OUTLINE>;

/** Starting on a new line keeps a record that a crash cut short from spoiling this one. */
export function encodeRecord(origin: RecordOrigin, edits: readonly KeptEdit[]): Uint8Array {
	const { id, time, seen, client, action, group, undoes } = origin;
	const files = edits.map(abridged).map(storeEdit);

	return encodeText(
		`\n${JSON.stringify({ version: VERSION, id, time, seen, client, action, group, undoes, files })}`,
	);
}

/** Empty if the line is damaged. */
export async function editsAt(segment: Uint8Array, offset: number): Promise<KeptEdit[]> {
	const record = parseStored(RECORD, lineAt(segment, offset));

	return Promise.all(record?.files.map(restoreEdit) ?? []);
}

export function outlinePath(segment: string): string {
	return segment.replace(/\.jsonl$/, ".outline.json");
}

export async function readOutline({ files, clock }: Host, segment: FileEntry): Promise<Outline> {
	const saved = parseStored(OUTLINE, await files.read(outlinePath(segment.path)));

	if (saved?.size === segment.size) return saved;

	return outlineOf((await files.read(segment.path)) ?? new Uint8Array(), clock);
}

export async function saveOutline(host: Host, segment: FileEntry): Promise<void> {
	const path = outlinePath(segment.path);
	const outline = encodeText(JSON.stringify(await readOutline(host, segment)));

	await host.files.replace(path, await host.files.read(path), outline);
}

async function outlineOf(segment: Uint8Array, clock: Clock): Promise<Outline> {
	const pace = pacer(clock);
	const headers: Header[] = [];
	let damaged = 0;

	for (let offset = 0; offset < segment.length;) {
		const line = lineAt(segment, offset);
		const record = line.length > 0 ? parseStored(RECORD, line) : undefined;

		if (record) headers.push({ ...ORIGIN.parse(record), offset, files: await hashesOf(record) });
		else if (line.length > 0) damaged++;

		offset += line.length + 1;
		await pace();
	}

	return { version: VERSION, size: segment.length, damaged, headers };
}

function hashesOf({ files }: z.output<typeof RECORD>): Promise<Header["files"]> {
	return Promise.all(
		files.map(async (stored): Promise<Header["files"][number]> => {
			if (stored.hashes) return [stored.path, ...stored.hashes];

			const { path, before, after } = await restoreEdit(stored);

			return [path, before?.hash ?? null, after?.hash ?? null];
		}),
	);
}

function lineAt(segment: Uint8Array, offset: number): Uint8Array {
	const end = segment.indexOf(NEWLINE, offset);

	return segment.subarray(offset, end === -1 ? undefined : end);
}
