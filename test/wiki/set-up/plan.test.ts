import { expect, it } from "vitest";
import { firstSteps, setUp } from "../../../src/operations/set-up";
import { AGENT, openVault, PERSON } from "../../support/test-vault";
import { WIKIS } from "../../vault/inference/wikis";

const DIARY = { "Journal/Monday.md": "Private, see [[index]]." };

it.each([
	["an empty vault", {}, "empty", "inbox.md"],
	["notes", DIARY, "notes", "inbox.md"],
	["clippings", { ...DIARY, "Clippings/A.md": "Private" }, "notes", "inbox.md"],
	["their own memory/", { "Memory/Gran.md": "Private" }, "notes", "Sparks/inbox.md"],
	["their own raw/", { "raw/A.md": "Private", "sparks/B.md": "B" }, "notes", "Sparks 2/inbox.md"],
	["their own inbox", { ...DIARY, "Inbox.md": "Private" }, "notes", "Sparks/wiki inbox.md"],
	[
		"their own wiki/",
		{ ...DIARY, "wiki/Car.md": "Private", "wiki/index.md": "Private", "raw/A.md": "Private" },
		"lookalike",
		"Sparks/inbox.md",
	],
])("beside %s, makes what it listed and takes in nothing", async (_, files, kind, inbox) => {
	const { engine, disk, call, fail } = openVault(files);
	const { vault, plans } = await engine.run(firstSteps, {}, PERSON);
	const [plan] = plans;

	expect([vault, plan.kind, plan.profile.inbox]).toEqual([kind, "beside", inbox]);
	expect([...disk.files.keys()]).toEqual(Object.keys(files));

	const input = { kind: plan.kind, creates: [...plan.creates] };
	const { created } = await engine.run(setUp, input, PERSON);
	const notes = plan.creates.filter((path) => path.endsWith(".md"));

	expect(created).toEqual(plan.creates);
	expect(Object.keys(disk.notes())).toEqual([...Object.keys(files), ...notes].sort());
	expect(disk.notes()).toMatchObject(files);
	expect(await call("status")).toMatchObject({ profile: "declared", pages: 0, sources_pending: 0 });

	for (const path of Object.keys(files))
		expect((await fail("read", { path })).code).toBe("forbidden");
});

it("gives no new note a name that the person's links already lead to", async () => {
	const { engine } = openVault({ ...DIARY, "Work/Old/Index.md": "Mine" });
	const { plans } = await engine.run(firstSteps, {}, PERSON);

	expect(plans[0].profile).toMatchObject({ index: "wiki/wiki index.md", log: "wiki/log.md" });
});

it("offers first to keep a wiki that is there", async () => {
	const { vault, plans } = await openVault(WIKIS.topics).engine.run(firstSteps, {}, PERSON);

	expect([vault, ...plans.map(({ kind }) => kind)]).toEqual(["found", "complete", "beside"]);
});

it("writes nothing for an agent, or once the list is out of date", async () => {
	const { engine, disk } = openVault(DIARY);
	const [{ kind, creates }] = (await engine.run(firstSteps, {}, PERSON)).plans;
	const input = { kind, creates: [...creates] };

	await expect(engine.run(setUp, input, AGENT)).rejects.toThrow(/Only the person/);

	disk.write("raw/Mine.md", "Private");
	await expect(engine.run(setUp, input, PERSON)).rejects.toThrow(/has changed/);
	expect(disk.text("Sparks.md")).toBeUndefined();
});
