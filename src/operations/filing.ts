// The person's own ingest. An agent writes its pages itself, so none of these is in the catalogue.
import * as z from "zod";
import { saveChoices } from "../wiki/filing/choices";
import { finalizeFiling, openFiling, tryChoice } from "../wiki/filing/filing";
import { lookAtInbox } from "../wiki/filing/look";
import { nameNewPage } from "../wiki/filing/new-page";
import { newPageForm, pagesToFileInto } from "../wiki/filing/page-habits";
import { countInbox } from "../wiki/ingest/inbox";
import { positiveInteger, shortText } from "./fields";
import { defineOperation } from "./operation";

/** A person can take in more at a sitting than a model should at once. */
const USUAL_ENTRIES = 50;
const MOST_ENTRIES = 1_000;

const LOOKS = { set: "wiki", access: "read", freshness: "watch" } as const;
const WRITES = { set: "wiki", access: "write", freshness: "own" } as const;

const newPage = {
	title: z.string().max(200),
	type: shortText().optional(),
	properties: z.record(z.string(), z.string()),
	linkFrom: shortText().optional(),
};

const entryChoice = z.union([
	z.strictObject({ kind: z.literal("page"), path: shortText() }),
	z.strictObject({ kind: z.literal("new"), path: shortText(), ...newPage }),
	z.strictObject({ kind: z.enum(["task", "archive", "leave"]) }),
]);

const choicesInAnIngest = z.strictObject({
	ingest_id: positiveInteger(),
	choices: z.strictObject({
		entries: z.record(z.string(), entryChoice),
		sources: z.record(z.string(), z.enum(["ingest", "skip", "leave"])),
	}),
});

export const inboxView = defineOperation({
	...LOOKS,
	name: "sparks_inbox",
	title: "Look at the inbox",
	description: "List what waits, and the progress of any ingest, without opening one.",
	input: z.strictObject({}),
	run: (wiki, _input, caller) => lookAtInbox(wiki, caller.name),
});

export const inboxCount = defineOperation({
	...LOOKS,
	name: "sparks_count_inbox",
	title: "Count what waits",
	description: "Count the entries and the source files that wait.",
	input: z.strictObject({}),
	run: async (wiki) => (await countInbox(wiki)).pending + wiki.waitingSources.all().length,
});

export const beginFiling = defineOperation({
	...WRITES,
	name: "sparks_begin_filing",
	title: "Begin filing",
	description: "Open an ingest, or take up the open one, with the choices made so far.",
	input: z.strictObject({
		through: positiveInteger().optional().describe("The place in the inbox of an entry to include"),
	}),

	run: (wiki, { through = 1 }, caller) =>
		openFiling(wiki, caller.name, Math.min(Math.max(through, USUAL_ENTRIES), MOST_ENTRIES)),
});

export const filingPages = defineOperation({
	...LOOKS,
	name: "sparks_filing_pages",
	title: "List pages to file into",
	description: "List the pages that an entry can go into.",
	input: z.strictObject({}),
	run: pagesToFileInto,
});

export const askForNewPage = defineOperation({
	...LOOKS,
	name: "sparks_new_page_form",
	title: "Say what a new page needs",
	description: "List where a new page can go, and the properties that the person must give it.",
	input: z.strictObject({}),
	run: newPageForm,
});

export const planNewPage = defineOperation({
	...LOOKS,
	name: "sparks_plan_new_page",
	title: "Plan a new page",
	description: "Give the choice that files an entry into a new page.",
	input: z.strictObject({ folder: z.string(), ...newPage }),
	run: nameNewPage,
});

export const checkChoice = defineOperation({
	...LOOKS,
	name: "sparks_check_choice",
	title: "Check a choice",
	description: "Refuse now what finalize would refuse.",
	input: z.strictObject({ entry: shortText(), choice: entryChoice }),
	run: (wiki, { entry, choice }) => tryChoice(wiki, entry, choice),
});

export const keepChoices = defineOperation({
	...WRITES,
	name: "sparks_keep_choices",
	title: "Keep the choices",
	description: "Save the choices made so far. It changes no note.",
	input: choicesInAnIngest,

	run: (wiki, { ingest_id, choices }, caller) =>
		saveChoices(wiki, { client: caller.name, ingestId: ingest_id, choices }),
});

export const applyChoices = defineOperation({
	...WRITES,
	name: "sparks_apply_choices",
	title: "File and finalize",
	description: "File each entry as chosen, and finalize the ingest, as one change.",
	input: choicesInAnIngest,
	destructive: true,
	commits: true,

	run: (wiki, { ingest_id, choices }, caller) =>
		finalizeFiling(wiki, { client: caller.name, ingestId: ingest_id, choices }),
});
