import type { Draft } from "../../changes/draft";
import type { Properties } from "../../markdown/metadata";
import { localDate } from "../../vault/calendar";
import { SparksError } from "../../vault/errors";
import { checkPortableName, nameOf } from "../../vault/paths";
import { changeMemory } from "../change-memory";
import { admit, type GateReport } from "../gate/gate";
import type { Memory } from "../memory";
import type { Learning, Lesson } from "./learning";
import { listLearnings, projectFolder } from "./list";
import { digestOf, marksOf } from "./marks";
import { changedNote, newNote, openNote, type LearningNote } from "./note";
import { reconcile, type Copy, type Intake, type Reconciled } from "./reconcile";

/** Which learnings to hand back. `changed` leaves out one whose copies were deleted, until it changes. */
export const SENDING = ["none", "changed", "all"] as const;

export interface ExchangeRequest {
	readonly project: string;
	readonly copies: readonly Copy[];
	readonly send: (typeof SENDING)[number];
}

export interface Outgoing {
	readonly name: string;
	readonly lesson: Lesson;
	readonly extras: Properties | undefined;
	/** The places whose copies say the same already. */
	readonly current: readonly string[];
}

export interface Skipped {
	readonly name: string;
	readonly reason: string;
}

export interface ExchangeResult extends GateReport {
	readonly taken: readonly { readonly name: string; readonly intake: Intake }[];
	readonly outgoing: readonly Outgoing[];
	readonly skipped: readonly Skipped[];
}

/**
 * Takes in the copies that a project keeps of its learnings, and hands back what those should be.
 * A learning that is skipped is not handed back, and does not stop the others. If only its note is
 * unfit to send, its copies are still taken in.
 */
export async function exchangeLearnings(
	memory: Memory,
	client: string,
	request: ExchangeRequest,
): Promise<ExchangeResult> {
	const without = async (refused: readonly Skipped[]): Promise<ExchangeResult> => {
		const barred = new Set(refused.map(({ name }) => name));
		const copies = request.copies.filter(({ name }) => !barred.has(name));

		const result = await changeMemory(memory, {
			client,
			action: "skills",
			input: { ...request, copies },
			plan: (draft, input) => planExchange(memory, draft, input, barred),
		});

		return { ...result, skipped: [...refused, ...result.skipped] };
	};

	// The gate refuses the whole for one copy. That is rare, so only then is each screened alone.
	return without([]).catch(async (error: unknown) => {
		const refused: Skipped[] = [];

		for (const copy of request.copies) await skipping(copy.name, refused, () => admit(copy));
		if (refused.length === 0) throw error;

		return without(refused);
	});
}

async function planExchange(
	memory: Memory,
	draft: Draft,
	{ project, copies, send }: ExchangeRequest,
	barred: ReadonlySet<string>,
): Promise<ExchangeResult> {
	const learnings = listLearnings(memory, project).filter((each) => each.project === project);
	const names = new Set([...copies, ...(send === "none" ? [] : learnings)].map(({ name }) => name));
	const today = localDate(memory.host.clock);
	const taken: { name: string; intake: Intake }[] = [];
	const outgoing: Outgoing[] = [];
	const skipped: Skipped[] = [];

	for (const name of [...names].filter((each) => !barred.has(each))) {
		await skipping(name, skipped, async () => {
			const path = pathOf(name, learnings) ?? `${projectFolder(memory, project)}/${name}.md`;
			const note = await openOwnNote(draft, path, project);
			const own = copies.filter((copy) => copy.name === name);
			const next = reconcile(note, own, { today, isSending: send !== "none" });

			if (!next) return;

			await draft.writeText(path, note ? changedNote(note, next) : newNote(path, project, next));
			if (next.intake) taken.push({ name, intake: next.intake });

			if (send === "all" || (send === "changed" && (own.length > 0 || hasNews(note)))) {
				outgoing.push(await outgoingOf(name, path, next, own));
			}
		});
	}

	return { taken, outgoing, skipped };
}

function pathOf(name: string, learnings: readonly Learning[]): string | undefined {
	const [first, twin] = learnings.filter((each) => each.name === name);

	if (twin) throw nameTaken(twin.path);

	return first?.path;
}

/** Two projects' names may be so alike that they share a folder. */
async function openOwnNote(
	draft: Draft,
	path: string,
	project: string,
): Promise<LearningNote | undefined> {
	const note = await openNote(draft, path);

	if (!note) checkPortableName(nameOf(path));
	if ((note?.project ?? project) !== project) throw nameTaken(path);

	return note;
}

function nameTaken(path: string): SparksError {
	return new SparksError("conflict", `${path} is another learning of the same name. Rename it.`);
}

function hasNews(note: LearningNote | undefined): boolean {
	return !note || marksOf(note.lesson).join() !== [...note.shared].join();
}

/** What a person typed into the note has not been through the gate, and is about to be committed. */
async function outgoingOf(
	name: string,
	path: string,
	{ lesson, extras }: Reconciled,
	copies: readonly Copy[],
): Promise<Outgoing> {
	const digest = digestOf(lesson);
	const current = copies
		.filter((copy) => digestOf(copy.lesson) === digest)
		.map(({ place }) => place);
	const { report } = await admit(current.length > 0 ? undefined : { lesson, extras }, "withhold");

	if (report.redacted || report.withheld) {
		const fault = report.redacted ? "a secret" : "a hidden character, or an order to its reader";

		throw new SparksError("forbidden", `${path} holds ${fault}. Take that out, and export again.`);
	}

	return { name, lesson, extras, current };
}

async function skipping(
	name: string,
	skipped: Skipped[],
	work: () => Promise<unknown>,
): Promise<void> {
	try {
		await work();
	} catch (error) {
		if (!(error instanceof SparksError)) throw error;

		skipped.push({ name, reason: error.message });
	}
}
