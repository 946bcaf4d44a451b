import ignore, { type Ignore } from "ignore";

interface Level {
	/** The folder of the file that gave the rules, with a final slash. Empty for the root. */
	readonly base: string;
	readonly rules: Ignore;
}

/** Git takes case as the disk does, and only Linux's disks usually tell it apart. */
const OPTIONS = { ignorecase: process.platform !== "linux", allowRelativePaths: true };

/** The ignore rules in force in one folder. Paths are from the root, and a folder's ends in a slash. */
export class IgnoreRules {
	/** @param levels The innermost first, since its word is the last. */
	constructor(private readonly levels: readonly Level[] = []) {}

	ignores(path: string): boolean {
		for (const { base, rules } of this.levels) {
			const { ignored, unignored } = rules.test(path.slice(base.length));

			if (ignored || unignored) return ignored;
		}

		return false;
	}

	/** The rules inside a folder that is not ignored, given the text of its ignore file. */
	inside(folder: string, own: string): IgnoreRules {
		const outer = this.levels.map((level) => readmitting(folder, level));

		return new IgnoreRules(
			own === "" ? outer : [{ base: folder, rules: ignore(OPTIONS).add(own) }, ...outer],
		);
	}
}

/** An inner file can take back a folder that an outer one ignores, and with it all that it holds. */
function readmitting(folder: string, level: Level): Level {
	const path = folder.slice(level.base.length);

	if (path === "" || !level.rules.ignores(path)) return level;

	const literal = path.replace(/[\\*?[\]]/g, "\\$&");

	return { ...level, rules: ignore(OPTIONS).add(level.rules).add(`!/${literal}`) };
}
