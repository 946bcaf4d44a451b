import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../timing";
import { type Figures, PROFILE, type Trial } from "./trial";

/** Older than any day of the largest vault. */
const ARCHIVE = "raw/inbox/1900-01-01.md";

/** For the stand-in to draw a note that it has just opened. */
const DRAWING_MS = 400;

/** The query for orphans brings all of lint up to date, and unlike an agent's lint does not sweep. */
export function lint(call, filters = {}) {
	return call("query", { orphan: true, limit: 1, ...filters });
}

/** A day's work in a plugin that has started. It changes the vault. */
export async function measureWork(trial: Trial, obsidian, call): Promise<Figures> {
	const { rounds, paragraphs } = trial;
	const { vault } = obsidian.app;

	// A change to the profile puts every finding out of date.
	const changeProfile = (round: number) =>
		vault.modify(vault.getFileByPath("Sparks.md"), PROFILE.replace("seed", `seed, more${round}`));

	const write = (round: number) =>
		call("write", { path: `wiki/concepts/New ${round}.md`, content: paragraphs[round] });

	return {
		"Plugin: full lint": await median(rounds, () => lint(call), changeProfile),
		"Plugin: writing a page": await median(paragraphs.length, write),
		"Plugin: one edit, until lint and search see it": await timeEdits(trial, obsidian, call),
		"Plugin: sweep": await median(rounds, () => call("scan")),
		"Plugin: brief": await median(rounds, () => call("brief")),
		"Plugin: query by tag": await median(rounds, () => call("query", { tag: "health" })),
		"Plugin: collections, after one capture": await timeRegeneration(trial, vault, call),
		"Plugin: opening an ingest of 15 entries": await median(
			rounds,
			() => call("prepare_ingest"),
			() => call("abort_ingest"),
		),
	};
}

/**
 * From the editor's save to the answers of two calls. Each edit is to another of the pages that
 * are most linked to, and gives it a new word and a link to one of the pages just written.
 */
function timeEdits({ pages, paragraphs }: Trial, obsidian, call): Promise<number> {
	const orphansNamed = async (round: number) => (await lint(call, { title: `New ${round}` })).total;
	let editor;

	const type = async (round: number) => {
		assert.equal(await orphansNamed(round), 1);
		editor = await obsidian.type(pages[round], `\nSee [[New ${round}]], unheardof${round}.\n`);
		await sleep(DRAWING_MS);
	};

	const saveAndAsk = async (round: number) => {
		await editor.save();
		assert.equal(await orphansNamed(round), 0);
		assert.equal((await call("search", { query: `"unheardof${round}"` })).total, 1);
	};

	return median(paragraphs.length, saveAndAsk, type);
}

async function timeRegeneration({ rounds, paragraphs }: Trial, vault, call): Promise<number> {
	const archive = await vault.create(ARCHIVE, "# 1900-01-01\n");

	const capture = (round: number) =>
		vault.append(archive, `\n## c-0000000${round}\n\nidea: ${paragraphs[round]}\n`);

	await call("collections");

	return median(rounds, () => call("collections"), capture);
}
