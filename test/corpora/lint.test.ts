import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openFolderHost } from "../../src/node/folder-host";
import { createEngine } from "../../src/operations/engine";
import { AGENT, PERSON } from "../support/test-vault";
import { REAL_WIKIS, unpack } from "./real-wikis";

async function open(root: string) {
	const engine = createEngine(await openFolderHost(root, { watch: false }));

	onTestFinished(() => engine.close());

	return (tool, input = {}, caller = PERSON) => engine.call(`sparks_${tool}`, input, caller);
}

test.each([
	["with no set-up", undefined, "info"],
	["with link_prefixes empty", "---\nlink_prefixes: []\n---\n", "error"],
])(
	"%s, the dead links of 21ideas are one line and one fix, and change no other finding",
	async (_case, profile, severity) => {
		const root = unpack("21ideas");

		if (profile) writeFileSync(join(root, "Sparks.md"), profile);

		const call = await open(root);
		const before = await call("lint", {}, AGENT);
		const cause = before.causes.find(({ count }) => count > 2_700);

		expect(cause).toMatchObject({ severity, fixable: cause.count });
		expect(before.wanted_pages).toEqual([]);

		await call("lint", { cause: cause.id, fix: true });

		const after = await call("lint", { fix: true });

		// One link has a space for a hyphen as well, and is only given a suggestion.
		expect(after.counts).toMatchObject({ "broken-links": 1, orphans: before.counts.orphans });
		expect(readFileSync(join(root, "wiki-ru/concepts/aml.md"), "utf8")).not.toContain("[[ru/");
	},
	120_000,
);

test.each(REAL_WIKIS)(
	"in %s, a fix leaves nothing to fix, and the index takes in every unindexed page",
	async (name) => {
		const call = await open(unpack(name));

		expect(JSON.stringify(await call("lint", {}, AGENT)).length).toBeLessThanOrEqual(10_000);

		await call("lint", { fix: true });
		await call("index");

		expect(await call("lint", { fix: true })).toMatchObject({
			fixed: 0,
			counts: { "unindexed-pages": 0 },
		});
	},
	120_000,
);
