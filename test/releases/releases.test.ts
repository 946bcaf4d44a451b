import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { app, eventually } from "../obsidian/driving";
import { folderWith } from "../obsidian/sample-wiki";
import { Device } from "../stand-in/node/launch";
import { connectHttp, connectStdio } from "../support/mcp-client";
import { bridgeUrl } from "../support/plugin";
import * as kept from "./kept-release";

function unpack(release) {
	const record = (name) => JSON.parse(readFileSync(join(kept.RELEASES, release, name), "utf8"));
	const folder = folderWith({});
	const device = record("device.json");

	cpSync(join(kept.RELEASES, release, "vault"), folder, { recursive: true });
	mkdirSync(process.env.SPARKS_HOME, { recursive: true });
	writeFileSync(join(process.env.SPARKS_HOME, "device.json"), JSON.stringify(device.home));

	vi.stubEnv("TZ", kept.TIME_ZONE);
	onTestFinished(() => void vi.unstubAllEnvs());

	return { folder, device, ...record("answers.json") };
}

async function finishAndUndo(agent, folder) {
	const read = (path) => readFileSync(join(folder, path), "utf8");

	expect(await agent.call("sparks_prepare_ingest")).toMatchObject({
		already_in_progress: true,
		entries: [{ content: kept.OPEN_ENTRY }],
	});

	const { archive_paths: archives } = await agent.call("sparks_finalize_ingest");
	const { changes } = await agent.call("sparks_history");

	expect(read(archives[0])).toContain(kept.OPEN_ENTRY);

	await agent.call("sparks_undo", {
		id: changes.find(({ paths }) => paths.includes("wiki/collections/Tasks.md")).id,
	});

	expect(existsSync(join(folder, "wiki/collections/Tasks.md"))).toBe(false);
}

describe.each(readdirSync(kept.RELEASES))("what release %s stored", (release) => {
	it("opens whole in the built plugin", async () => {
		const { folder, device: stored, time, names, answers } = unpack(release);
		const device = Object.assign(new Device(stored), { panes: stored.panes });

		// History and proposals expire, and the port may be another test's.
		vi.useFakeTimers({ toFake: ["Date"], now: new Date(time), shouldAdvanceTime: true });
		onTestFinished(() => void vi.useRealTimers());
		delete stored.localStorage["sparks-bridge"].port;

		const obsidian = await app({ folder, device });
		const agent = await connectHttp(await bridgeUrl(obsidian), Object.values(stored.secrets)[0]);

		onTestFinished(() => agent.close());

		expect(await kept.answersOf(agent)).toMatchObject(answers);

		expect(await kept.namesOf(agent, obsidian.commands())).toEqual(expect.arrayContaining(names));

		await obsidian.runCommand("sparks:capture");
		expect(obsidian.modal().querySelector("textarea").value).toBe(kept.DRAFT);
		obsidian.press("Escape");

		await obsidian.runCommand("sparks:show-memory");
		await eventually(() => expect(obsidian.rootEl.textContent).toContain(kept.PROPOSAL));

		await obsidian.runCommand("sparks:toggle-marks");
		await eventually(() =>
			expect(obsidian.outside.read(".obsidian/plugins/sparks/data.json")).toMatch(/"marks": true/),
		);

		await finishAndUndo(agent, folder);
	});

	it("opens whole in the built command", async () => {
		const { folder, time, answers } = unpack(release);
		const lag = Date.now() - Date.parse(time);

		vi.stubEnv("NODE_OPTIONS", `--import=data:text/javascript,${clockSetBack(lag)}`);

		const agent = await connectStdio(folder, [], { name: kept.CLIENT });

		onTestFinished(() => agent.close());

		expect(await kept.answersOf(agent)).toMatchObject(answers);
		await finishAndUndo(agent, folder);
	});
});

function clockSetBack(lag) {
	return encodeURIComponent(`const { now } = Date; Date.now = () => now() - ${lag};`);
}
