import type { ExchangeRequest, ExchangeResult, Skipped } from "../../memory/learnings/exchange";
import type { Copy, Intake } from "../../memory/learnings/reconcile";
import type { Project } from "../project";
import { addOwnSkills, publish, type Published } from "./publish";
import { SkillsFolder } from "./skills-folder";
import { rowsWithoutSkills, survey, type Survey } from "./survey";

export interface SyncRequest extends Pick<ExchangeRequest, "send"> {
	/** Its `root` is the folder that holds the folders of skills. */
	readonly project: Project;
	readonly folders: readonly string[];
}

/** The lists of `Intake` name learnings. */
export interface SyncResult extends Published, Readonly<Record<Intake, readonly string[]>> {
	readonly project: string;
	readonly rows_without_skills: readonly string[];
	/** Secrets in the skills that were kept out of the vault. */
	readonly redacted?: number;
}

type CallVault = (tool: string, input: object) => Promise<unknown>;

/** Takes the project's skills into the vault, and then, unless `send` is `none`, brings them up to date. */
export async function syncSkills(
	call: CallVault,
	{ project, folders, send }: SyncRequest,
): Promise<SyncResult> {
	const homes = distinct(folders.map((folder) => new SkillsFolder(project.root, folder)));

	const exchange = (
		copies: readonly Copy[],
		sending: SyncRequest["send"],
	): Promise<ExchangeResult> =>
		call("sparks_exchange_learnings", {
			project: project.name,
			copies,
			send: sending,
		}) as Promise<ExchangeResult>;

	const before = homes.map(survey);
	const result = await exchange(before.flatMap(copiesIn), send);
	const { written, skipped } = await publishAll(
		send === "none" ? [] : before,
		result,
		send === "all",
	);
	const after = written.length > 0 ? homes.map(survey) : before;
	const behind = result.outgoing.filter(({ current }) => current.length < homes.length);
	const sent = after
		.flatMap(copiesIn)
		.filter((copy) => behind.some(({ name }) => name === copy.name));

	// Only now may the vault count on the skills to hold what it sent.
	const late = sent.length > 0 ? await exchange(sent, "none") : undefined;

	const named = (intake: Intake): string[] =>
		[...result.taken, ...(late?.taken ?? [])]
			.filter((each) => each.intake === intake)
			.map(({ name }) => name);

	return {
		project: project.name,
		imported: named("imported"),
		updated: named("updated"),
		merged: named("merged"),
		written,
		skipped: [...before.flatMap((each) => each.skipped), ...result.skipped, ...skipped],
		rows_without_skills: [...new Set(after.flatMap(rowsWithoutSkills))],
		redacted: result.redacted,
	};
}

async function publishAll(
	surveys: readonly Survey[],
	{ outgoing, taken }: ExchangeResult,
	withOwnSkills: boolean,
): Promise<Published> {
	const takenIn = new Set(
		taken.filter(({ intake }) => intake !== "imported").map(({ name }) => name),
	);
	const written: string[] = [];
	const skipped: Skipped[] = [];

	for (const found of surveys) {
		const published = await publish(found, outgoing, takenIn);

		written.push(...published.written, ...(withOwnSkills ? await addOwnSkills(found.home) : []));
		skipped.push(...published.skipped);
	}

	return { written, skipped };
}

function copiesIn({ learnings }: Survey): Copy[] {
	return [...learnings.values()].map(({ name, place, lesson, extras }) => ({
		name,
		place,
		lesson,
		extras,
	}));
}

/** One folder is often a link to the other. */
function distinct(homes: readonly SkillsFolder[]): SkillsFolder[] {
	return homes.filter((home, index) => homes.findIndex(({ real }) => real === home.real) === index);
}
