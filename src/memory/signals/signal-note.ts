import { bodyStartOf } from "../../markdown/frontmatter";
import { tidyLines } from "../../markdown/lines";
import { stringsOf } from "../../markdown/properties";
import { fold, stemOf } from "../../vault/paths";
import { FORMAT, propertiesIn, textOf, withProperties } from "../notes/format";
import type { Note } from "../notes/note-folder";

export const EVERYONE = "all";

export interface Signal {
	/** The name of its note. */
	readonly id: string;
	readonly from: string;
	readonly to: string;
	readonly content: string;
	/** Absent for a signal that was typed by hand. */
	readonly sent?: string;
	readonly acknowledged_by: readonly string[];
	readonly path: string;
}

export interface SignalNote extends Note {
	readonly signal: Signal;
	/** A person may list several. */
	readonly recipients: readonly string[];
}

/** A note with no properties is from the person, to all. */
export function readSignalNote({ path, text }: Note): SignalNote {
	const properties = propertiesIn(path, text);
	const named = stringsOf(properties.to);
	const recipients = named.length > 0 ? named : [EVERYONE];

	const signal = {
		id: stemOf(path),
		from: textOf(properties.from) ?? "the person",
		to: recipients.join(", "),
		content: tidyLines(text.slice(bodyStartOf(text))),
		sent: textOf(properties.sent),
		acknowledged_by: stringsOf(properties.acknowledged_by),
		path,
	};

	return { path, text, signal, recipients };
}

export function signalText({ path, from, to, sent, content }: Signal): string {
	return `${withProperties(path, "", { from, to, sent, ...FORMAT })}${content}\n`;
}

/** `Claude Code` is `claude-code`. */
export function isSameAgent(a: string, b: string): boolean {
	const bare = (name: string): string => fold(name).replace(/[\s_-]+/g, "");

	return bare(a) === bare(b);
}

export function isFor({ signal, recipients }: SignalNote, agent: string): boolean {
	return recipients.some((name) =>
		isSameAgent(name, EVERYONE) ? !isSameAgent(signal.from, agent) : isSameAgent(name, agent),
	);
}

export function isWaitingFor(note: SignalNote, agent: string): boolean {
	return note.signal.content !== "" && isFor(note, agent) && !isAcknowledgedBy(note, agent);
}

export function isAcknowledgedBy({ signal }: SignalNote, agent: string): boolean {
	return signal.acknowledged_by.some((name) => isSameAgent(name, agent));
}
