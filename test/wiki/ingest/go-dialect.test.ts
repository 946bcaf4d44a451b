import { expect, test } from "vitest";
import { prepareIngest } from "../../../src/operations/ingest";
import { newWiki, PERSON } from "../../support/test-vault";
import { inboxOf } from "./vault";

test("an ingest has every field of the Go program's, and entries in its spelling", async () => {
	const { call, engine } = await newWiki({
		"Sparks.md": "---\ndialect: go\n---\n",
		"inbox.md": inboxOf("2026-12-01\nTODO: call"),
	});

	const { entries, ...rest } = await call("prepare_ingest");

	expect(rest).toMatchObject({ ingest_id: 1, total: 1, affected_collections: ["Ideas", "Tasks"] });
	expect(entries).toEqual([
		{
			Index: 1,
			CaptureDate: "2026-12-01",
			Content: "TODO: call",
			Hash: expect.stringMatching(/^[0-9a-f]{64}$/),
			Hints: { tasks: ["call"], has_quote: false, has_book: false, has_to_read: false },
			related: [],
			source: expect.stringContaining("raw/inbox/2026-12-01.md#"),
		},
	]);

	expect(await engine.run(prepareIngest, {}, PERSON)).toMatchObject({
		entries: [{ index: 1 }],
		already_in_progress: true,
	});

	expect(await call("finalize_ingest")).toMatchObject({
		ingest_id: 1,
		entry_count: 1,
		archived_files: 1,
		inbox_bytes_kept: 0,
		bytes_removed: expect.any(Number),
		commit_skipped: expect.any(String),
	});
});
