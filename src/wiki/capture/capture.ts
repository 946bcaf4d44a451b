import type { Writer } from "../../changes/writer";
import { type InboxEntry, splitInbox } from "../../markdown/captures/inbox";
import { addEntry, entryFor, withoutBlockMarks } from "../../markdown/captures/new-entry";
import { encodeText } from "../../markdown/text";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import type { Host } from "../../vault/host";
import { describeSize, LIMITS } from "../../vault/limits";
import type { Profile } from "../../vault/profile";
import type { CommitResult } from "../git/results";
import { inboxOptionsOf } from "../ingest/inbox";

export interface CaptureRequest {
	readonly text: string;
	/** When it was captured, which may be long before it can be written. By default, now. */
	readonly time?: number;
	/** An earlier attempt may have got through, and is not to be doubled. */
	readonly retry?: boolean;
}

export interface CaptureResult extends CommitResult {
	/** The inbox's. */
	readonly path: string;
}

/** All that a capture needs of a wiki. The manifest is no part of it. */
interface InboxAccess {
	readonly host: Host;
	readonly writer: Writer;
	readonly profile: Profile;
}

/** Adds exactly one entry to the inbox, whatever the text holds. */
export async function captureInto(
	{ host: { clock }, writer, profile }: InboxAccess,
	{ text, time, retry }: CaptureRequest,
	client: string,
): Promise<CaptureResult> {
	const { inbox: path, dialect } = profile;
	const options = inboxOptionsOf(profile);
	const [day = "", hour = ""] = localTimestamp(clock, time).split("T");

	// yogirk/sparks knows a date line only without a time.
	const dateLine = dialect === "go" ? day : `${day} ${hour.slice(0, 5)}`;
	const entry = entryFor(dateLine, text);
	const escaped = entryFor(dateLine, withoutBlockMarks(text));
	const isThis = ({ raw }: InboxEntry): boolean => raw === entry || raw === escaped;

	await writer.apply({
		client,
		action: "capture",
		guards: [],

		async plan(draft) {
			const inbox = (await draft.readText(path)) ?? "";

			if (retry && splitInbox(inbox, options).entries.some(isThis)) return;

			const added = addEntry(inbox, entry, options) ?? addEntry(inbox, escaped, options);

			if (added === undefined) throw noPlaceIn(path);
			if (encodeText(added).length > LIMITS.inboxBytes) throw noRoomIn(path);

			await draft.writeText(path, added);
		},
	});

	return { path };
}

function noPlaceIn(path: string): SparksError {
	return new SparksError(
		"conflict",
		`Adding to ${path} would change how its other entries are read. Close any code fence, comment or properties that it leaves open.`,
	);
}

function noRoomIn(path: string): SparksError {
	return new SparksError(
		"too_large",
		`${path} would be over the limit of ${describeSize(LIMITS.inboxBytes)}. Ingest some of it first.`,
	);
}
