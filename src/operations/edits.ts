import * as z from "zod";
import { mergePages } from "../wiki/duplicates/merge-pages";
import { attachSource } from "../wiki/edits/attach-source";
import { deleteFile } from "../wiki/edits/delete-file";
import { editNote } from "../wiki/edits/edit-note";
import { moveFile } from "../wiki/edits/move-file";
import { restoreWords } from "../wiki/edits/restore-words";
import { shortText } from "./fields";
import { defineOperation } from "./operation";
import { budgetFor } from "./paging";
import { checkIsPerson } from "./permission";

/** Its white space is kept. Where it is optional, a blank one counts as not given. */
function filledText(): z.ZodString {
	return z.string().refine((text) => text.trim() !== "");
}

export const edit = defineOperation({
	name: "sparks_edit",
	title: "Edit a note",
	description:
		"Change part of a page. Give any of old_text with new_text, append, properties, add_source, summary.",
	input: z.strictObject({
		path: shortText(),
		old_text: z.string().min(1).optional().describe("Literal; must occur once"),
		new_text: z.string().optional(),
		append: filledText().optional(),
		heading: shortText().optional().describe("Append under it"),
		properties: filledText().optional().describe("YAML; null removes a key"),
		add_source: shortText().optional(),
		summary: shortText().optional().describe("Its line in the index"),
		revision: shortText().optional(),
	}),
	set: "wiki",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) => editNote(wiki, { ...input, client: caller.name }),
});

export const move = defineOperation({
	name: "sparks_move",
	title: "Move or rename a file",
	description: "Move or rename a page, or retire a source to its archive folder. Links follow.",
	input: z.strictObject({
		from: shortText(),
		to: shortText().describe("A path or a folder"),
		update_links: z.boolean().default(true),
	}),
	set: "wiki",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, { from, to, update_links: updateLinks }, caller) =>
		moveFile(wiki, { from, to, updateLinks, client: caller.name, budget: budgetFor(caller) }),
});

export const merge = defineOperation({
	name: "sparks_merge",
	title: "Merge two pages",
	description: "Join a duplicate page into another, keeping its text and properties. Links follow.",
	input: z.strictObject({ from: shortText().describe("The page that goes"), into: shortText() }),
	set: "wiki",
	access: "write",
	destructive: true,
	freshness: "watch",
	run: (wiki, input, caller) =>
		mergePages(wiki, { ...input, client: caller.name, budget: budgetFor(caller) }),
});

export const remove = defineOperation({
	name: "sparks_delete",
	title: "Delete a page",
	description: "Delete a page, and list the notes that still link to it.",
	input: z.strictObject({ path: shortText() }),
	set: "wiki",
	access: "write",
	destructive: true,
	freshness: "own",
	run: (wiki, { path }, caller) =>
		deleteFile(wiki, { path, client: caller.name, budget: budgetFor(caller) }),
});

export const attach = defineOperation({
	name: "sparks_attach",
	title: "Add a source file",
	description: "Add a PDF, image or other file as a new source, from base64 or file.",
	input: z.strictObject({
		path: shortText().describe("In a source folder"),
		base64: filledText().optional(),
		file: shortText().optional().describe("A local path; only through sparks serve"),
	}),
	set: "wiki",
	access: "write",
	freshness: "watch",
	run: (wiki, input, caller) => attachSource(wiki, { ...input, client: caller.name }),
});

/** It writes text that agents may not, so it is the person's, and not in the catalogue of tools. */
export const restoreKeptText = defineOperation({
	name: "sparks_restore_kept_text",
	title: "Restore my words",
	description: "Put back the locked or kept text that a change took from one file.",
	input: z.strictObject({ id: shortText(), path: shortText(), dry_run: z.boolean().optional() }),
	set: "wiki",
	access: "write",
	writes: ({ dry_run }) => !dry_run,
	destructive: true,
	freshness: "watch",

	run(wiki, { id, path, dry_run: dryRun = false }, caller) {
		checkIsPerson(caller, "Only the person restores their words. Ask them to review the change.");

		return restoreWords(wiki, { id, path, dryRun, client: caller.name });
	},
});
