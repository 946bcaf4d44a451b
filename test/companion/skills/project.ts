import {
	existsSync,
	mkdirSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	realpathSync,
	writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { onTestFinished, vi } from "vitest";
import { inProject } from "../../../src/companion/in-project";
import { keepingSkillsInStep } from "../../../src/companion/skills/in-step";
import { syncSkills } from "../../../src/companion/skills/sync";
import { SHOP } from "../../memory/learnings/samples";
import { AGENT, newWiki } from "../../support/test-vault";

export const SKILLS = ".claude/skills";
export const REGISTRY = `${SKILLS}/sparks-find/references/registry.toon`;
export const FIND_SKILL = `${SKILLS}/sparks-find/SKILL.md`;

/** A clone of the shop on disk, as the working folder, beside a vault in memory. */
export async function newProject(files: Record<string, string> = {}, vault = undefined) {
	const root = realpathSync(mkdtempSync(join(process.env.HOME, "shop-")));
	const wiki = vault ?? (await newWiki());
	const at = (path) => join(root, path);
	const read = (path) => (existsSync(at(path)) ? readFileSync(at(path), "utf8") : undefined);

	const write = (path, text) => {
		mkdirSync(dirname(at(path)), { recursive: true });
		writeFileSync(at(path), text);
	};

	write(".git/config", `[remote "origin"]\nurl = https://${SHOP}.git\n`);
	for (const [path, text] of Object.entries(files)) write(path, text);

	const onVault = async (tool, input) =>
		wiki.call(tool.replace("sparks_", ""), JSON.parse(JSON.stringify(input)));
	const companion = inProject("/no/vault", keepingSkillsInStep("/no/vault", onVault));
	const sync = (send, folders) =>
		syncSkills(onVault, { project: { name: SHOP, root }, folders, send });
	const cwd = vi.spyOn(process, "cwd").mockReturnValue(root);

	onTestFinished(() => cwd.mockRestore());

	return {
		vault: wiki,
		at,
		read,
		write,
		edit: (path, from, to) => write(path, read(path).replace(from, to)),
		call: (tool, input) => companion(`sparks_${tool}`, input, AGENT),
		learn: (input) => companion("sparks_learn", { ...input, approved: true }, AGENT),
		export: (folders = [SKILLS]) => sync("all", folders),
		import: (folders = [SKILLS]) => sync("none", folders),

		files: () =>
			Object.fromEntries(
				readdirSync(root, { recursive: true, withFileTypes: true })
					.filter((entry) => entry.isFile())
					.map((entry) => relative(root, join(entry.parentPath, entry.name)))
					.map((path) => [path, read(path)]),
			),
	};
}
