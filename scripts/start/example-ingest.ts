// An agent's part in one ingest of the example vault. Sparks calls no model, so the page that a
// model would write is written out here. Every call, and every answer shown, is real.
import { clip, count } from "../../src/vault/wording";
import type { FinalizeResult, PrepareResult } from "../../src/wiki/ingest/results";
import type { Connection } from "../../test/support/mcp-client";
import { row } from "./report";

const CLIPPING = "Clippings/Why tomatoes rot at the tip.md";
const PAGE = "wiki/concepts/Blossom end rot.md";
const INDEX = "wiki/index.md";

export async function ingestExample(agent: Connection): Promise<void> {
	const { ingest_id, entries }: PrepareResult = await agent.call("sparks_prepare_ingest", {
		sources: [CLIPPING],
	});

	row(
		"Prepare",
		`Sparks freezes ${count(entries.length, "capture")}, and gives each a source to cite:`,
		...entries.map(({ index, content }) => `${index}. ${clip(content.replace(/\s+/g, " "), 72)}`),
	);

	const capture = entries.find(({ content }) => content.includes("sunken patch"));
	if (!capture) throw new Error("The example's inbox has lost its capture about the tomatoes.");

	const clipping = await agent.call("sparks_read", { path: CLIPPING });
	row("Read", `${clipping.path} explains capture ${capture.index}.`);

	const written = await agent.call("sparks_write", { path: PAGE, content: page(capture.source) });
	await addToIndex(agent);
	row(
		"Write",
		`${written.path} cites both. Sparks finds ${count(written.issues.length, "issue")}.`,
	);

	const result: FinalizeResult = await agent.call("sparks_finalize_ingest", {
		ingest_id,
		entries: [capture.index],
		message: "Blossom end rot on the tomato in terracotta",
	});

	row(
		"Finalize",
		`Sparks archives ${count(result.entry_count, "capture")} in ${result.archive_paths.join(", ")},`,
		`records ${count(result.sources_ingested, "source")} in the ledger, and leaves ${count(result.remaining, "capture")} for you.`,
	);
}

async function addToIndex(agent: Connection): Promise<void> {
	const { content, revision } = await agent.call("sparks_read", { path: INDEX });
	const line = "- [[Blossom end rot]]: dark patches from uneven watering\n";

	await agent.call("sparks_write", {
		path: INDEX,
		content: content.replace("- [[Hardening off]]", `${line}$&`),
		revision,
	});
}

function page(capture: string): string {
	// Swedish writes the local date as YYYY-MM-DD.
	const today = new Date().toLocaleDateString("sv");

	return `---
title: Blossom end rot
type: concept
maturity: seed
sources:
  - ${capture}
  - ${CLIPPING}
created: ${today}
updated: ${today}
---

A dark, sunken patch under a tomato, where the fruit ran short of calcium. The usual cause is a pot that swings between dry and soaked. Pick off the marked fruit, and keep the moisture even.

Here it marked three fruits of the [[Sungold tomato]] in terracotta, and none in the [[Self-watering container|self-watering tub]].
`;
}
