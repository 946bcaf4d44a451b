import { expect, it } from "vitest";
import { appWithAgent, click, eventually } from "../obsidian/driving";
import { choose, paneShows, rowOf, tabNames } from "../obsidian/pane";
import { runSparks } from "../support/cli";

it("the Memory tab keeps a proposal that was made while the plugin was off, and stays live", async () => {
	const { agent, plugin, folder, read } = await appWithAgent();
	const lesson = { category: "gotchas", title: "Live", content: "Over the bridge." };

	await plugin.obsidian.runCommand("sparks:show-memory");
	await paneShows(plugin.obsidian, "No facts or learnings yet");

	await agent.call("sparks_learn", lesson);
	await rowOf(plugin.obsidian, "Live");

	await plugin.obsidian.disablePlugin();
	await runSparks(["learn", "Closed", "--category", "ux", "--content", "On the folder."], {
		cwd: folder,
	});
	await plugin.restart();

	const { obsidian } = plugin;

	await obsidian.runCommand("sparks:show-memory");
	await eventually(() => expect(tabNames(obsidian)).toContain("Memory: 2 proposals"));
	await choose(obsidian, "Closed");
	await eventually(() => click(obsidian.rootEl.find(".sparks-proposal"), "Approve"));
	await paneShows(obsidian, "0 facts, 1 learning");
	expect(read("memory/learnings/ux-closed.md")).toContain("On the folder.");

	obsidian.outside.write("memory/facts/Later.md", "---\nsparks_format: 2\n---\n");
	await obsidian.settle();
	await paneShows(obsidian, "Later.md was written by a newer Sparks");
});
