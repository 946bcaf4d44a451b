import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openFolderHost } from "../../../src/node/folder-host";
import { SystemGit } from "../../../src/node/git/system-git";
import { createEngine } from "../../../src/operations/engine";
import { scratchFolder, writeFiles } from "../../node/scratch";
import { gitIn } from "../../support/git";
import { AGENT, page } from "../../support/test-vault";

/** An engine on a real folder, as one run of the command has. */
export async function engineOn(root: string, times = { timeout: 15_000, patience: 300 }) {
	const host = await openFolderHost(root, { watch: false });
	const engine = createEngine({ ...host, git: new SystemGit(root, times) });

	const call = async (tool: string, input: object = {}, caller = AGENT) =>
		JSON.parse(JSON.stringify(await engine.call(`sparks_${tool}`, input, caller)));

	onTestFinished(() => engine.close());

	return {
		call,
		close: () => engine.close(),
		writePage: (name: string, caller = AGENT) =>
			call("write", { path: `wiki/${name}.md`, content: page(name) }, caller),
		log: (caller = AGENT) => call("log", { action: "note", title: "Done" }, caller),
	};
}

/** A small wiki with these files added, all committed, in `folder` of a new repository. */
export async function inRepository({
	mode = "ingest",
	folder = "",
	files = {},
	times = undefined,
} = {}) {
	const top = scratchFolder();
	const root = join(top, folder);
	const git = gitIn(top);
	const write = (more: Record<string, string>) => writeFiles(root, more);

	mkdirSync(root, { recursive: true });
	write({
		"Sparks.md": `---\ngit: ${mode}\non_finalize: [log]\n---\n`,
		"inbox.md": "# Inbox\n\n---\n\n2026-12-01\nA capture\n",
		"wiki/log.md": "# Log\n",
		"wiki/Old.md": page("Old"),
		"Private.md": "Mine\n",
		...files,
	});

	git.init();
	git.commitAll();

	const engine = await engineOn(root, times);

	const ingest = async (input = {}) => {
		await engine.call("prepare_ingest");

		return engine.call("finalize_ingest", input);
	};

	return { top, root, git, write, ingest, ...engine };
}
