import { describe, expect, it } from "vitest";
import { runSparks } from "../support/cli";
import { unpack } from "./real-wikis";

const EXPECTED = {
	hyperv0id: {
		page_folders: "wiki",
		source_folders: "raw",
		updated_keys: "last_updated",
		link_style: "name",
	},
	steuerrecht: {
		source_folders: "raw, archive",
		required: "tags, sources, created, updated",
		types: "",
	},
	"21ideas": {
		page_folders: "wiki-en, wiki-ru",
		index: "wiki-en/index.md",
		log: "docs/log.md",
		link_prefixes: "en/ -> wiki-en/, ru/ -> wiki-ru/",
	},
};

describe.each(Object.entries(EXPECTED))("%s", (name, settings) => {
	it("is inferred as it is kept, and adopting it changes no finding", async () => {
		const vault = unpack(name);
		const sparks = async (...command) =>
			JSON.parse((await runSparks([...command, "--json"], { cwd: vault })).stdout);

		const before = await sparks("lint");
		const { findings, left_out } = await sparks("adopt", "--yes");

		expect(Object.fromEntries(findings.map(({ key, value }) => [key, value]))).toMatchObject(
			settings,
		);
		expect(left_out).toEqual([]);
		expect(await sparks("lint")).toEqual(before);

		await sparks("adopt", "--yes", "--mark-sources");

		expect(await sparks("status")).toMatchObject({ profile: "declared", sources_pending: 0 });
	});
});
