import type { Outgoing, Skipped } from "../../memory/learnings/exchange";
import { messageOf, SparksError } from "../../vault/errors";
import { FIND_SKILL, REGISTRY, skillFile } from "./layout";
import { isOwnSkill, NEW_FIND_SKILL, OWN_SKILLS } from "./own-skills";
import { NEW_REGISTRY, withRegistry, withRows, type Row } from "./registry";
import { skillText } from "./skill-text";
import type { SkillsFolder } from "./skills-folder";
import type { Survey } from "./survey";

export interface Published {
	/** Paths from the project's root. */
	readonly written: readonly string[];
	readonly skipped: readonly Skipped[];
}

/**
 * Writes the skills that are missing or behind, then the registry and the find skill.
 *
 * @param takenIn The learnings that their skills have just changed, whose rows may be behind.
 */
export async function publish(
	found: Survey,
	outgoing: readonly Outgoing[],
	takenIn: ReadonlySet<string>,
): Promise<Published> {
	const { home } = found;
	const files: string[] = [];
	const rows: Row[] = [];
	const skipped: Skipped[] = [];

	for (const learning of outgoing.filter(
		({ name }) => !found.skipped.some((each) => each.name === name),
	)) {
		const { name, current } = learning;
		const row = rowFor(found, learning);
		const isBehind = !current.includes(home.path);

		try {
			if (isBehind && (await writeSkill(found, learning))) files.push(skillFile(row.name));
			if (isBehind || takenIn.has(name) || found.rows.get(name)?.category !== row.category)
				rows.push(row);
		} catch (error) {
			skipped.push({ name, reason: messageOf(error) });
		}
	}

	files.push(...(await register(home, rows)));

	return { written: files.map((file) => home.label(file)), skipped };
}

/** A skill of the same name that is there already stays, whoever wrote it. */
export async function addOwnSkills(home: SkillsFolder): Promise<string[]> {
	const present = home.names();
	const written: string[] = [];

	for (const [name, text] of Object.entries(OWN_SKILLS).filter(
		([each]) => !present.includes(each),
	)) {
		if (await home.update(skillFile(name), (old) => old ?? text))
			written.push(home.label(skillFile(name)));
	}

	return written;
}

/** It replaces only the very text that the vault has taken in. */
function writeSkill({ home, learnings }: Survey, learning: Outgoing): Promise<boolean> {
	const { folder = learning.name, text: known } = learnings.get(learning.name) ?? {};
	const file = skillFile(folder);
	const wanted = skillText(folder, learning, known);

	if (isOwnSkill(folder)) {
		throw new SparksError(
			"conflict",
			`${folder} is the name of a skill of Sparks' own. Rename the learning's note.`,
		);
	}

	return home.update(file, (text) => {
		if (text === known || text === wanted) return wanted;

		throw new SparksError(
			"conflict",
			known === undefined
				? `${home.label(file)} is some other skill, so it was left alone. Rename it, or the learning's note.`
				: `${home.label(file)} has just changed, so it was left alone. Try again.`,
		);
	});
}

/** A row may describe its skill in other words. They stay until the description itself changes. */
function rowFor({ rows, learnings }: Survey, { name, lesson }: Outgoing): Row {
	const skill = learnings.get(name);
	const isAsDescribed = skill?.lesson.description === lesson.description;

	return {
		name: skill?.folder ?? name,
		category: lesson.category,
		triggers: lesson.triggers.join(", "),
		description: (isAsDescribed && rows.get(name)?.description) || lesson.description,
	};
}

async function register(home: SkillsFolder, rows: readonly Row[]): Promise<string[]> {
	const findSkill = skillFile(FIND_SKILL);
	const isRegistered = await home.update(REGISTRY, (text = NEW_REGISTRY) => withRows(text, rows));

	const isListed = await home.update(findSkill, (text = NEW_FIND_SKILL) =>
		withRegistry(text, home.read(REGISTRY) ?? ""),
	);

	return [...(isRegistered ? [REGISTRY] : []), ...(isListed ? [findSkill] : [])];
}
