import { blockLinesOf } from "../../markdown/lines";
import type { Skipped } from "../../memory/learnings/exchange";
import { asName } from "../../memory/learnings/names";
import type { Copy } from "../../memory/learnings/reconcile";
import { messageOf, SparksError } from "../../vault/errors";
import { REGISTRY, skillFile } from "./layout";
import { isOwnSkill } from "./own-skills";
import { readRegistry, type Row } from "./registry";
import { readSkill } from "./skill-text";
import type { SkillsFolder } from "./skills-folder";

const CONFLICT_MARK = /^<{7} /m;

export interface FoundSkill extends Copy {
	/** The folder's own name, which may not be in kebab case. */
	readonly folder: string;
	readonly text: string;
}

/** What a folder of skills holds. The maps are by the name of the learning. */
export interface Survey {
	readonly home: SkillsFolder;
	readonly rows: ReadonlyMap<string, Row>;
	readonly learnings: ReadonlyMap<string, FoundSkill>;
	/** Learnings that could not be read. */
	readonly skipped: readonly Skipped[];
}

export function survey(home: SkillsFolder): Survey {
	const rows = readRegistry(settledText(home, REGISTRY) ?? "");
	const learnings = new Map<string, FoundSkill>();
	const skipped: Skipped[] = [];

	for (const folder of home.names().filter((each) => !isOwnSkill(each))) {
		const name = asName(folder);

		try {
			const text = settledText(home, skillFile(folder));
			const read = text === undefined ? undefined : readSkill(name, text, rows.get(name));

			if (!text || !read) continue;
			if (learnings.has(name))
				throw new SparksError(
					"conflict",
					`${home.label(folder)} is too like the name of another skill. Rename it.`,
				);

			learnings.set(name, { ...read, name, place: home.path, folder, text });
		} catch (error) {
			// With no row, it is most likely some other skill, and no concern of ours.
			if (rows.has(name)) skipped.push({ name, reason: messageOf(error) });
		}
	}

	return { home, rows, learnings, skipped };
}

/** The names that the registry lists, but that have no skill. */
export function rowsWithoutSkills({ rows, learnings, skipped }: Survey): string[] {
	return [...rows.keys()].filter(
		(name) => !learnings.has(name) && !skipped.some((each) => each.name === name),
	);
}

function settledText(home: SkillsFolder, file: string): string | undefined {
	const text = home.read(file);
	const isInConflict = text !== undefined && CONFLICT_MARK.test(withoutCode(text));

	if (isInConflict)
		throw new SparksError(
			"conflict",
			`${home.label(file)} has a merge conflict. Resolve it, and try again.`,
		);

	return text;
}

/** A learning about git may well show a conflict. */
function withoutCode(text: string): string {
	return [...blockLinesOf(text)].flatMap((line) => (line.block ? [] : line.text)).join("\n");
}
