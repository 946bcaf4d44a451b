import { expect, it } from "vitest";
import { scratchFolder } from "../node/scratch";
import { appWithAgent } from "../obsidian/driving";
import { runSparks } from "../support/cli";
import { latin, samplePdf } from "../support/sample-pdf";

const FILES = {
	"Sparks.md": "---\nrequired: []\npage_folders: [wiki]\nsource_folders: [raw]\n---\n",
	"raw/note.md": "We shall *not* go to sea again.",
	"raw/paper.pdf": samplePdf([latin("Revenue rose 5% on strong demand.")]),
};

const WRITE = {
	path: "wiki/Sales.md",
	content: `It says "revenue rose 50% on strong demand" ([[paper.pdf]]).

> We shall not go to sea again. — [[note]]

> We shall go to sea again. — [[note]]
`,
};

it("a misquotation is reported alike by the plugin and the command", async () => {
	const { agent } = await appWithAgent(FILES);
	const folder = scratchFolder(FILES);

	const command = async (tool, input) =>
		JSON.parse((await runSparks(["call", tool, JSON.stringify(input), "--vault", folder])).stdout);

	for (const call of [agent.call, command]) {
		expect((await call("sparks_write", WRITE)).unverified_quotes).toMatchObject([
			{ line: 1, source: "raw/paper.pdf", nearest: "Revenue rose 5% on strong demand" },
			{ line: 5, source: "raw/note.md", nearest: "We shall not go to sea again" },
		]);

		expect((await call("sparks_lint", { check: "unverified-quotes" })).total).toBe(2);
	}
});
