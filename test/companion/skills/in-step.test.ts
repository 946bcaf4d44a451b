import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CONTENT, GOTCHA, NAME, PATH, SHOP, TOKEN } from "../../memory/learnings/samples";
import { FIND_SKILL, newProject, REGISTRY, SKILLS } from "./project";

const SKILL = `${SKILLS}/${NAME}/SKILL.md`;
const BOTH = [SKILLS, ".agents/skills"];
const OTHER = { category: "ux", title: "Buttons", content: "Verbs." };

async function exported(folders = undefined) {
	const project = await newProject();
	const { disk } = project.vault;

	await project.learn(GOTCHA);
	await project.export(folders);

	return {
		...project,
		note: () => disk.text(PATH),
		editNote: (from, to) => disk.write(PATH, disk.text(PATH).replace(from, to)),
	};
}

describe("the companion", () => {
	it("fills in the project, and knows it by a short name", async () => {
		const { call } = await newProject();
		const projectFor = async (project) => (await call("learn", { ...GOTCHA, project })).project;

		for (const given of [undefined, null, " ", "Shop", "acme/shop"])
			expect(await projectFor(given)).toBe(SHOP);
		for (const given of ["all", "blog"]) expect(await projectFor(given)).toBe(given);
	});

	it("writes no skill in a project that has none", async () => {
		const project = await newProject();

		await project.learn(GOTCHA);
		expect(Object.keys(project.files())).toEqual([".git/config"]);
	});
});

describe("export", () => {
	it("writes the original's layout", async () => {
		const { read } = await exported();
		const row = `${NAME}|gotchas|vite cache, blank page|${GOTCHA.description}\n`;

		expect(read(SKILL).replace(/\d{4}-\d\d-\d\d/g, "DAY")).toBe(
			`---\nname: ${NAME}\ndescription: ${GOTCHA.description}\nuser-invocable: false\n---\n\n# Stale Vite cache\n\n**Trigger**: vite cache, blank page\n**Confidence**: medium\n**Created**: DAY\n**Updated**: DAY\n**Version**: 1\n\n${CONTENT}\n`,
		);
		expect(read(REGISTRY)).toBe(
			`# Sparks Knowledge Registry\n# Format: skill-name|category|triggers|description\n\n${row}`,
		);
		expect(read(FIND_SKILL).endsWith(`## Registry\n\n${row}`)).toBe(true);
	});

	it("holds back a secret that was typed into the note", async () => {
		const project = await exported();

		project.editNote("Stop the server.", `Use ${TOKEN}`);

		expect((await project.export()).skipped).toMatchObject([
			{ reason: expect.stringContaining("a secret") },
		]);
		expect(project.read(SKILL)).not.toContain(TOKEN);
	});

	it.each([
		["some other skill", "---\nname: x\n---\nOurs."],
		[
			"a merge conflict",
			"# T\n**Trigger**: a\n**Confidence**: low\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n",
		],
	])("leaves %s of the same name alone", async (reason, text) => {
		const project = await (reason.includes("merge") ? exported() : newProject());

		project.write(SKILL, text);
		await project.learn(GOTCHA);

		expect((await project.export()).skipped).toMatchObject([
			{ name: NAME, reason: expect.stringContaining(reason) },
		]);
		expect(project.read(SKILL)).toBe(text);
	});

	it.each([".claude", SKILLS, `${SKILLS}/${NAME}`, `${SKILLS}/sparks-find`, SKILL])(
		"writes nothing through a link at %s",
		async (link) => {
			const project = await newProject();

			mkdirSync(project.at("src"));
			mkdirSync(project.at(`${link}/..`), { recursive: true });
			symlinkSync(project.at(link === SKILL ? "src/new.md" : "src"), project.at(link));
			await project.learn(GOTCHA);

			const refusal = await project.export().then(({ skipped }) => skipped[0].reason, String);

			expect(refusal).toContain("symbolic link");
			expect(readdirSync(project.at("src"))).toEqual([]);
		},
	);

	it("follows a link from one folder of skills to the other", async () => {
		const project = await exported();

		mkdirSync(project.at(".agents"));
		symlinkSync(project.at(SKILLS), project.at(".agents/skills"));

		expect(await project.export(BOTH)).toMatchObject({ written: [], skipped: [] });
	});
});

describe("once a project has skills", () => {
	it("learn writes them, but not for a proposal or for all projects", async () => {
		const project = await exported(BOTH);
		const before = project.files();

		await project.call("learn", OTHER);
		await project.learn({ ...OTHER, title: "Personal", project: "all" });
		expect(project.files()).toEqual(before);

		await Promise.all([project.learn(OTHER), project.learn({ ...OTHER, title: "Menus" })]);

		for (const folder of BOTH) {
			expect(project.read(`${folder}/ux-buttons/SKILL.md`)).toContain("Verbs.");
			expect(project.read(`${folder}/sparks-find/SKILL.md`)).toMatch(/ux-buttons\|.*\nux-menus\|/);
		}
	});

	it("a teammate's edit is imported, and their file stays as it is", async () => {
		const project = await exported();

		project.edit(SKILL, "Stop the server.", "Stop both servers.");
		project.edit(SKILL, "blank page", "blank page, hmr");

		const theirs = project.read(SKILL);

		expect((await project.learn(OTHER)).skills[0]).toBe(`Taken in from the project: ${NAME}`);
		expect(project.note()).toContain("Stop both servers.");
		expect(project.note()).not.toContain("Stop the server.");
		expect(project.note()).toContain("- hmr");
		expect(project.read(SKILL)).toBe(theirs);
	});

	it("an update that knows nothing of a teammate's edit keeps it, even when retried", async () => {
		const project = await exported();
		const update = { name: NAME, mode: "update", content: CONTENT.replace("blank", "white") };

		project.edit(SKILL, "are kept.", "are kept for ever.");
		await project.learn(update);

		expect((await project.learn(update)).status).toBe("unchanged");
		for (const text of [project.note(), project.read(SKILL)])
			expect(text).toMatch(/is white.*kept for ever/s);
	});

	it("changes on both sides are merged, and a paragraph that both rewrote is kept twice", async () => {
		const project = await exported();

		project.editNote("The page is blank after an upgrade.", "Nothing shows.");
		project.editNote("Delete the folder.", "Delete .vite.");
		project.editNote("title: Stale", "title: Old");
		project.edit(SKILL, "Optimised dependencies are kept.", "A hash is reused.");
		project.edit(SKILL, "Delete the folder.", "Pass --force.");
		project.edit(SKILL, "# Stale", "# Bad");

		const content =
			"## Symptom\n\nNothing shows.\n\n## Root cause\n\nA hash is reused.\n\n## Solution\n\n- Stop the server.\n- Delete .vite.\n- Pass --force.\n\nAnother title: Old Vite cache\n";

		expect((await project.export()).merged).toEqual([NAME]);
		expect(project.note().slice(-content.length)).toBe(content);
		expect(project.read(SKILL).slice(-content.length)).toBe(content);
		expect(await project.export()).toMatchObject({ written: [], merged: [], updated: [] });
	});

	it("parts that both sides appended stay whole", async () => {
		const project = await exported();
		const part = (title) => ({
			project: SHOP,
			name: NAME,
			mode: "append",
			title,
			content: `## Symptom\n\n${title} fails.`,
			approved: true,
		});

		await project.vault.call("learn", part("Mine"));
		project.write(
			SKILL,
			`${project.read(SKILL)}\n---\n\n## Theirs\n\n## Symptom\n\nTheirs fails.\n`,
		);
		await project.export();

		expect(project.read(SKILL)).toMatch(/---\n\n## Mine\n.*## Symptom\n\nMine fails\.\n/s);
		expect(project.read(SKILL)).toContain("---\n\n## Theirs\n\n## Symptom\n\nTheirs fails.\n");
	});

	it("edits to the copies in both folders are kept", async () => {
		const project = await exported(BOTH);

		project.edit(SKILL, "Stop the server.", "Stop it.");
		await project.import(BOTH);
		project.edit(SKILL.replace(".claude", ".agents"), "are kept.", "linger.");
		await project.export(BOTH);

		expect(project.read(SKILL)).toMatch(/linger.*Stop it/s);
		expect(project.read(SKILL.replace(".claude", ".agents"))).toBe(project.read(SKILL));
	});

	it("an older branch takes nothing from the vault, edited or not", async () => {
		const project = await exported();
		const old = project.read(SKILL);

		project.editNote("are kept.", "are kept.\n\nNewer knowledge.");
		await project.export();

		project.write(SKILL, old);
		expect(await project.import()).toMatchObject({ updated: [], merged: [] });

		await project.export();
		project.write(SKILL, old.replace("Stop the server.", "Stop it."));
		await project.import();
		expect(project.note()).toMatch(/Newer knowledge.*Stop it/s);
	});

	it("a vault that never met the skill loses nothing to it, nor it to the vault", async () => {
		const theirs = await exported();
		const mine = await newProject();

		await mine.learn({ ...GOTCHA, content: "My own finding." });
		mine.write(SKILL, theirs.read(SKILL));

		expect((await mine.export()).merged).toEqual([NAME]);
		expect(mine.read(SKILL)).toContain(CONTENT);
		expect(mine.read(SKILL)).toContain("My own finding.");
	});

	it("a deleted skill comes back only by export", async () => {
		const project = await exported();

		rmSync(project.at(SKILL));
		await project.learn(OTHER);
		expect(project.read(SKILL)).toBeUndefined();
		expect((await project.export()).written).toEqual([SKILL]);
	});

	it("a learning is saved even when they cannot be written", async () => {
		const project = await exported();

		project.write(REGISTRY, "<<<<<<< HEAD\n");

		expect(await project.learn(OTHER)).toMatchObject({
			status: "saved",
			skills: [expect.stringContaining("merge conflict")],
		});
	});
});
