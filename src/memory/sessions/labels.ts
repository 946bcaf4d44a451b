import type { Properties } from "../../markdown/metadata";
import { localTimestamp } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { joinPath } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { projectName } from "../learnings/project-name";
import type { Memory } from "../memory";
import { digestOf } from "../notes/digest";
import { FORMAT } from "../notes/format";
import { fileNameFor } from "../notes/names";
import { continues, digestOfTurns } from "./new-turns";
import { sessionsFolder, storedSessions } from "./stored-sessions";
import { isSpoken, type Message, type Turn } from "./turn";

export interface Labelling {
	readonly id?: string;
	readonly title?: string;
	readonly project?: string;
	readonly agent: string;
	/** The agent whose transcript this is, if it is one. */
	readonly importedFrom?: string;
	readonly messages: readonly Message[];
}

export interface Labels {
	readonly id: string;
	readonly path: string;
	/** The properties of a new note. */
	readonly opening: Properties;
	/** Those that are set at every save. */
	readonly standing: Properties;
	readonly updated: string;
}

const LONGEST_VALUE = 120;

/** With no id, the turns belong to a session that they carry on from, or else to a new one. */
export async function labelSession(
	memory: Memory,
	request: Labelling,
	turns: readonly Turn[],
): Promise<Labels> {
	const { clock } = memory.host;
	const known = await storedSessions(memory);
	const id = request.id ?? known.find((each) => continues(turns, each))?.id ?? digestOfTurns(turns);
	const times = request.messages.flatMap(({ timestamp }) =>
		timestamp ? [Date.parse(timestamp)] : [],
	);
	const started = localTimestamp(clock, times[0]);
	const title = propertyText(request.title ?? titleFrom(turns));

	const given = {
		...(request.title ? { title } : {}),
		...(request.project ? { project: propertyText(projectName(request.project)) } : {}),
	};

	if (request.id !== undefined) checkId(request.id);

	return {
		id,
		path: known.find((each) => each.id === id)?.path ?? pathFor(memory, started, title, id),
		opening: {
			...FORMAT,
			session: id,
			title,
			agent: propertyText(request.agent),
			...given,
			started,
		},
		// A transcript's labels come from a program, and must not replace the person's.
		standing: request.importedFrom ? {} : given,
		updated: localTimestamp(clock, times.at(-1)),
	};
}

/** The first thing said, unless that is a command such as `/clear`. */
function titleFrom(turns: readonly Turn[]): string {
	const first = turns.find((turn) => isSpoken(turn) && !/^(?:\/\S+|\[\w+\]|)$/.test(turn.text));

	return first?.text.split("\n", 1)[0] ?? "Session";
}

/** One short line. Obsidian finds links in properties too, so it has no square brackets. */
function propertyText(text: string): string {
	return clip(text.trim().replace(/\s+/g, " "), LONGEST_VALUE)
		.replaceAll("[", "(")
		.replaceAll("]", ")");
}

/** It has to come back from the note's properties as it went in. */
function checkId(id: string): void {
	if (id !== "" && propertyText(id) === id) return;

	throw new SparksError(
		"invalid_input",
		"Choose another id: one short line, with no square brackets and nothing that looks like a secret.",
	);
}

function pathFor(memory: Memory, started: string, title: string, id: string): string {
	const name = [started.slice(0, "YYYY-MM-DD".length), fileNameFor(title), digestOf(id)];
	const path = joinPath(sessionsFolder(memory), `${name.filter(Boolean).join(" ")}.md`);

	return memory.manifest.files.spellingOf(path) ?? path;
}
