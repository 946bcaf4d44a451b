import { expect, it, onTestFinished, vi } from "vitest";
import { splitInbox } from "../../src/markdown/captures/inbox";
import { app, click, eventually, fill, noticed } from "../obsidian/driving";
import { sampleWiki } from "../obsidian/sample-wiki";
import { launch } from "../stand-in/node/launch";

it("loses no capture: dismissed, before there is a wiki, on a failing disk, or from a cold link", async () => {
	let obsidian = await launch({ files: { "Diary.md": "Mine." }, platform: "mobile", lag: 0 });

	onTestFinished(() => obsidian.stop());

	const typed = () => obsidian.modal().querySelector("textarea").value;
	const guides = () => obsidian.app.workspace.getLeavesOfType("sparks-guide");

	const holds = (contents) =>
		eventually(() => {
			const { entries } = splitInbox(obsidian.outside.read("inbox.md") ?? "");

			expect(entries.map(({ content }) => content)).toEqual(contents);
		});

	await eventually(() => expect(guides()).toHaveLength(1));
	expect(obsidian.modal()).toBeNull();
	guides()[0].detach();

	await obsidian.runCommand("sparks:capture");
	fill(obsidian.modal(), "Quick capture", "First");
	obsidian.press("Escape");
	await noticed(obsidian, /^Kept as a draft/);

	await obsidian.runCommand("sparks:capture");
	click(obsidian.modal(), "Discard");
	click(obsidian.rootEl, "Restore");
	expect(typed()).toBe("First");
	obsidian.press("Mod+Enter");
	await noticed(obsidian, /kept on this device.*once there is a wiki/);
	expect(obsidian.app.vault.getFiles()).toHaveLength(1);

	await obsidian.runCommand("sparks:create-wiki");
	click(obsidian.modal(), "Create wiki");
	await holds(["First"]);

	await obsidian.type("inbox.md", "Unsaved");
	await obsidian.runCommand("sparks:capture");
	fill(obsidian.modal(), "Quick capture", "Second");
	click(obsidian.modal(), "Capture");
	await holds(["First", "Unsaved", "Second"]);

	obsidian.faults.onWrite = (path) => (path === "inbox.md" ? "fail" : undefined);
	await obsidian.runCommand("sparks:capture");
	fill(obsidian.modal(), "Quick capture", "Third");
	click(obsidian.modal(), "Capture");
	await noticed(obsidian, /kept on this device.*could not write inbox\.md/);

	obsidian.faults.onWrite = undefined;
	obsidian = await obsidian.restart({ start: "cold" });
	obsidian.openUrl("obsidian://sparks-capture?title=Tides&text=a%F3%A0%81%81%0A%0A%0A%0Ab");
	obsidian.openUrl("obsidian://sparks-capture?text=Unwanted");
	await holds(["First", "Unsaved", "Second", "Third"]);

	expect(obsidian.modal().textContent).toContain("A link sent this");
	expect(typed()).toBe("Tides\n\na\n\nb");
	click(obsidian.modal(), "Capture");
	expect(typed()).toBe("Unwanted");
	click(obsidian.modal(), "Discard");
	await holds(["First", "Unsaved", "Second", "Third", "Tides\n\na\n\nb"]);

	expect([obsidian.modal(), guides()]).toEqual([null, []]);
	await eventually(() =>
		expect([...obsidian.device.localStorage.keys()].join()).not.toContain("sparks-capture"),
	);
});

it("writes a capture while the first indexing is held up", async () => {
	const obsidian = await app({ files: sampleWiki(), platform: "mobile", start: "disabled" });
	const { vault } = obsidian.app;
	const readBinary = vault.adapter.readBinary.bind(vault.adapter);
	let release;
	const held = new Promise((resolve) => (release = resolve));

	const reads = vi.spyOn(vault.adapter, "readBinary").mockImplementation(async (path) => {
		if (path === "wiki/Starter.md") await held;

		return readBinary(path);
	});

	try {
		await obsidian.enablePlugin();
		await eventually(() => expect(reads).toHaveBeenCalledWith("wiki/Starter.md"));
		await obsidian.runCommand("sparks:capture");
		fill(obsidian.modal(), "Quick capture", "Early");
		click(obsidian.modal(), "Capture");
		await noticed(obsidian, /^Captured to inbox\.md/);
	} finally {
		release();
	}

	await obsidian.runCommand("sparks:show-status");
	expect(obsidian.modal().textContent).toContain("3 entries in inbox.md");
});

it("refuses a capture of control characters, which would hold up the next", async () => {
	const obsidian = await app({ files: sampleWiki(), platform: "mobile" });

	await obsidian.runCommand("sparks:capture");
	fill(obsidian.modal(), "Quick capture", "\u001B \u0007");
	click(obsidian.modal(), "Capture");
	await eventually(() => expect(obsidian.modal().textContent).toContain("Write something first."));

	fill(obsidian.modal(), "Quick capture", "Words");
	click(obsidian.modal(), "Capture");
	await noticed(obsidian, /^Captured to inbox\.md/);
});
