import type { Fields } from "../../memory/sessions/json-values";

/** What a transcript says of itself. */
export interface Details {
	id?: string;
	title?: string;
	/** Where the agent was working. */
	folder?: string;
}

/** One agent's way of writing a transcript. An instance reads one file, in order. */
export interface TranscriptFormat {
	readonly agent: string;
	readonly details: Details;
	/** Whether only this agent writes such a record. */
	recognises(record: Fields): boolean;
	/** The message in a record, in a shape that `MessageReader` takes. Most records hold none. */
	messageIn(record: Fields): Fields | undefined;
}
