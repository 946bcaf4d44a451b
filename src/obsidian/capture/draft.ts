import { randomHex } from "../../vault/bytes";

/** In characters, for text that the person did not type. Every vault shares a few MB of local storage. */
export const LONGEST_DRAFT = 50_000;

/** A passage of a note, as it was when the person selected it. */
export interface Passage {
	readonly path: string;
	readonly link: string;
	readonly text: string;
}

/** A capture that the person has not confirmed yet. */
export interface CaptureDraft {
	readonly id: string;
	readonly kind: "typed" | "link" | "file" | "remark";
	readonly text: string;
	/** When a link brought it. Any other is dated when it is confirmed. */
	readonly time?: number;
	/** What a remark is about. */
	readonly passage?: Passage;
	/** Something to know before confirming it. */
	readonly hint?: string;
}

export function newDraft(draft: Omit<CaptureDraft, "id">): CaptureDraft {
	return { id: randomHex(8), ...draft };
}
