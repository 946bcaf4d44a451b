// The work that faults interrupt, and what the notes must look like when all of it has happened.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { areSame, differingPaths, occurrences } from "./oracle";
import type { Product } from "./product";
import type { Random } from "./random";
import type { Notes, TrialVault } from "./trial-vault";

export const JOB_KINDS = ["ingest", "move", "merge"] as const;

export type JobKind = (typeof JOB_KINDS)[number];

export interface Call {
	readonly name: string;
	/** A client that got no answer may simply call again, whether or not it had happened. */
	readonly isRepeatable?: boolean;
	send(product: Product): Promise<unknown>;
	isWhole(before: Notes, after: Notes): boolean;
}

export interface Job {
	readonly calls: readonly Call[];
	readonly undo: Call;
	/** The notes that were there at its start, and that it will change. */
	readonly touched: readonly string[];
	readonly captures: readonly string[];
	/** Throws unless the bookkeeping that follows the change is done, and done once. */
	assertFinished?(notes: Notes): void;
}

const ARCHIVE = "raw/inbox/";
const LEDGER = "wiki/ingested.md";

/** The person writes what the job needs, such as captures or links. */
export function setUpJob(kind: JobKind, vault: TrialVault, random: Random): Job {
	return { ingest, move, merge }[kind](vault, random);
}

function move(vault: TrialVault, random: Random): Job {
	const [from, ...others] = random.shuffled(vault.pages());
	const to = `wiki/topics/${vault.newName("Moved")}.md`;
	const linking = addLinks(vault, others.slice(0, 2 + random.below(3)), from);

	const isWhole = (before: Notes, after: Notes): boolean =>
		!after.has(from) &&
		[...before].every(([path, text]) =>
			holdsText(after.get(path === from ? to : path), relinked(text, from, to)),
		);

	return {
		calls: [{ name: "move", send: (product) => product.call("move", { from, to }), isWhole }],
		undo: undoOf("move", backTo(vault.notes())),
		touched: [from, ...linking],
		captures: [],
	};
}

function merge(vault: TrialVault, random: Random): Job {
	const [into, ...others] = random.shuffled(vault.pages());
	const from = vault.addPage();
	const linking = addLinks(vault, others.slice(0, 2 + random.below(3)), from);

	const isWhole = (before: Notes, after: Notes): boolean =>
		!after.has(from) &&
		[...before].every(([path, text]) =>
			holdsText(after.get(path === from ? into : path), relinked(text, from, into)),
		);

	return {
		calls: [{ name: "merge", send: (product) => product.call("merge", { from, into }), isWhole }],
		undo: undoOf("merge", backTo(vault.notes())),
		touched: [from, into, ...linking],
		captures: [],
	};
}

function ingest(vault: TrialVault, random: Random): Job {
	const captures = Array.from({ length: 2 + random.below(3) }, () => vault.newLine());
	const [title, clipping] = [vault.newName("Summary"), vault.newName("Clipping")];
	const [page, source] = [`wiki/summaries/${title}.md`, `raw/docs/${clipping}.md`];
	const content = `---\ntype: summary\nsources:\n  - ${source}\n---\n\nWhat it says.\n`;
	let id: number;
	let warnings: string[] = [];

	vault.write(source, `${vault.newLine()}\n`);

	for (const capture of captures) {
		const link = `https://example.com/${vault.newName("link").replace(" ", "-")}`;

		vault.append("inbox.md", `\n---\n\n2026-06-1${random.below(6)}\n${capture}\n${link}\n`);
	}

	const start = vault.notes();

	const areIn = (notes: Notes, inInbox: number, inArchive: number): boolean =>
		captures.every(
			(capture) =>
				occurrences(notes, capture, "inbox.md") === inInbox &&
				occurrences(notes, capture, ARCHIVE) === inArchive,
		);

	const prepare: Call = {
		name: "prepare",
		isRepeatable: true,
		async send(product) {
			id = (await product.call("prepare_ingest", { limit: 50, sources: [source] })).ingest_id;
		},
		isWhole: areSame,
	};

	const write: Call = {
		name: "write",
		send: (product) => product.call("write", { path: page, content, summary: "What it says" }),
		isWhole: (_, after) =>
			holdsText(after.get(page), content) && occurrences(after, title, "wiki/index.md") === 1,
	};

	const finalize: Call = {
		name: "finalize",
		isRepeatable: true,
		async send(product) {
			({ warnings } = await product.call("finalize_ingest", {
				ingest_id: id,
				message: `On ${title}`,
			}));
		},
		isWhole: (_, after) => areIn(after, 0, 1) && occurrences(after, clipping, LEDGER) === 1,
	};

	// Captures that return may be laid out anew, and those of earlier jobs stay where they are.
	const isUndone = (_: Notes, after: Notes): boolean =>
		areIn(after, 1, 0) && differingPaths(start, after).every((path) => path === "inbox.md");

	return {
		calls: [prepare, write, finalize],
		undo: undoOf("ingest", isUndone),
		touched: [...start.keys()].filter((path) =>
			/^(inbox|raw\/inbox\/[\d-]+|wiki\/(index|log|ingested))\.md$/.test(path),
		),
		captures,

		assertFinished(notes) {
			assert.ok(areIn(notes, 0, 1), "A capture is not archived exactly once.");

			if (warnings.some((warning) => warning.includes("its log was not written"))) return;

			assert.equal(occurrences(notes, `On ${title}`, "wiki/log.md"), 1, "Not logged once.");
		},
	};
}

/** It finds the change in the history, as an agent that got no answer would have to. */
function undoOf(action: string, isWhole: Call["isWhole"]): Call {
	let id: string | undefined;

	return {
		name: `undo of ${action}`,
		isRepeatable: true,
		isWhole,

		async send(product) {
			id ??= (await product.call("history")).changes.find((each) => each.action === action)?.id;
			assert.ok(id, `The ${action} is not in the history.`);

			return product.call("undo", { id });
		},
	};
}

function backTo(start: Notes): Call["isWhole"] {
	return (_, after) => areSame(start, after);
}

function addLinks(vault: TrialVault, pages: string[], target: string): string[] {
	for (const page of pages) vault.append(page, `\nSee [[${basename(target, ".md")}]].\n`);

	return pages;
}

function relinked(text: string, from: string, to: string): string {
	return text.replaceAll(basename(from, ".md"), basename(to, ".md"));
}

/** Whether the note has each line of the text, leaving aside what a link is shown as. */
function holdsText(note: string | undefined, text: string): boolean {
	const linesOf = (each: string): string[] =>
		each.replace(/^\ufeff|[|#][^\]\n]*(?=\]\])/g, "").split(/\r?\n/);

	const held = new Set(linesOf(note ?? ""));

	return note !== undefined && linesOf(text).every((line) => held.has(line));
}
