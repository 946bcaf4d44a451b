import type { Draft } from "../../changes/draft";
import { localDate } from "../../vault/calendar";
import { didYouMean } from "../../vault/did-you-mean";
import { SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { Memory } from "../memory";
import type { Learning } from "./learning";
import { listLearnings, named, projectFolder } from "./list";
import { asName, inCategory, nameFromTitle } from "./names";
import { changedNote, newNote, openNote } from "./note";
import { holdsIn } from "./project-name";
import type { LearnRequest } from "./request";
import { appended, cameFrom, created, updated, type Revision } from "./revise";

export interface Plan extends Revision {
	readonly name: string;
	readonly path: string;
	readonly project: string;
	/** The whole note. */
	readonly text: string;
	/** The note says all this already, as after a retry. */
	readonly isSaved: boolean;
}

/** Works out the note that a tidy request asks for. It only reads. */
export function planLearning(memory: Memory, draft: Draft, request: LearnRequest): Promise<Plan> {
	return request.mode ? planChange(memory, draft, request) : planNew(memory, draft, request);
}

/** A name that was made from the title gets a number if another learning has it. */
async function planNew(memory: Memory, draft: Draft, request: LearnRequest): Promise<Plan> {
	const { project, name: chosen } = request;
	const revision = created(request, localDate(memory.host.clock));
	const { category, title } = revision.lesson;
	const first = chosen ? inCategory(category, chosen) : nameFromTitle(category, title);
	const own = listLearnings(memory, project).filter((each) => each.project === project);

	for (let number = 1; ; number++) {
		const name = number === 1 ? first : asName(`${first}-${number}`);
		const path =
			own.find((each) => each.name === name)?.path ??
			`${projectFolder(memory, project)}/${name}.md`;
		const place = { name, path, project };

		if (!(await draft.read(path))) {
			return { ...place, ...revision, text: newNote(path, project, revision), isSaved: false };
		}

		// One that cannot be read is simply another learning.
		const note = await openNote(draft, path).catch(() => undefined);

		if (note && (note.project ?? project) === project && cameFrom(note, revision.lesson)) {
			return {
				...place,
				lesson: note.lesson,
				written: note.written,
				text: note.text,
				isSaved: true,
			};
		}

		if (chosen) {
			throw new SparksError(
				"conflict",
				`There is already a learning named ${name}. Give mode update or append to change it, or choose another name.`,
			);
		}
	}
}

async function planChange(memory: Memory, draft: Draft, request: LearnRequest): Promise<Plan> {
	const { name, path, project } = targetOf(memory, request);
	const note = await openNote(draft, path);

	if (!note)
		throw new SparksError("not_found", `${path} has just been moved or deleted. Try again.`);

	const revise = request.mode === "append" ? appended : updated;
	const revision = revise(note, request, localDate(memory.host.clock));
	const text = changedNote(note, revision);

	return { name, path, project, ...revision, text, isSaved: text === note.text };
}

function targetOf(memory: Memory, { name, mode, category, project }: LearnRequest): Learning {
	if (name === undefined)
		throw new SparksError("invalid_input", `Give the name of the learning to ${mode}.`);

	const reachable = listLearnings(memory, project).filter((each) => holdsIn(each, project));
	const exact = named(reachable, name);
	const [found, twin] =
		exact.length === 0 && category ? named(reachable, inCategory(category, name)) : exact;

	if (found && twin) {
		throw new SparksError(
			"ambiguous",
			`Two notes are named ${found.name}. Give the path of one as name.`,
			{
				candidates: [found.path, twin.path],
			},
		);
	}

	if (found) return found;

	const advice = didYouMean(
		name,
		reachable.map((each) => each.name),
	);

	throw new SparksError(
		"not_found",
		`There is no learning named ${clip(name, 80)} for project ${project}. ${advice}Leave out mode to make a new one.`,
	);
}
