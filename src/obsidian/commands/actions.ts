// What the palette's commands do. This file brings in the operations, so it is imported on first use.
import { Notice } from "obsidian";
import { prepareIngest } from "../../operations/ingest";
import { describe, scan, status } from "../../operations/vault";
import { count } from "../../vault/wording";
import type { OpenIngestSummary } from "../../wiki/ingest/results";
import type { StatusResult } from "../../wiki/status";
import { confirmAbort } from "../modals/abort-ingest";
import { AgentFileModal } from "../modals/agent-file-modal";
import { ContractModal } from "../modals/contract-modal";
import { CreateWikiModal } from "../modals/create-wiki-modal";
import { IngestModal } from "../modals/ingest-modal";
import { LogModal } from "../modals/log-modal";
import { QueryModal } from "../modals/query/query-modal";
import { StatusModal } from "../modals/status-modal";
import { NO_WIKI, warn } from "../notices";
import { PERSON, type Workbench } from "../person";
import type { Session } from "../runtime";

export { adoptVault } from "./adoption";
export { undoLastChange } from "./changes";
export { fixIssues, tidyProperties } from "./fixes";
export { regenerateCollections, showAffected, updateIndex } from "./generators";
export { showRestingOn } from "./sources";
export { addTask, completeTask } from "./tasks";

/** A person can take in more at a glance than a model should at once. */
const ENTRIES_IN_AN_INGEST = 50;

export async function createWiki(bench: Workbench & Session): Promise<void> {
	const vault = await bench.engine.run(status, {}, PERSON);

	// A git that is out of order must not stand in the way of a wiki.
	const repository = await bench.host.git?.repository().catch(() => undefined);

	new CreateWikiModal(bench, vault, { offersGit: repository === "none" }).open();
}

export async function writeAgentFile(bench: Workbench): Promise<void> {
	if (await statusOfWiki(bench)) new AgentFileModal(bench).open();
}

export async function queryPages(bench: Workbench): Promise<void> {
	const wiki = await statusOfWiki(bench);

	if (wiki) new QueryModal(bench, Object.keys(wiki.pages_by_type)).open();
}

export async function showStatus({ app, engine }: Workbench): Promise<void> {
	new StatusModal(app, await engine.run(status, {}, PERSON)).open();
}

export async function scanVault({ engine }: Workbench): Promise<void> {
	const { walked, hashed, deleted, errors = [] } = await engine.run(scan, {}, PERSON);
	const [failed] = errors;

	new Notice(`Scanned ${count(walked, "file")}: ${hashed} new or changed, ${deleted} gone.`);

	if (failed) {
		warn(`Could not read ${count(errors.length, "file")}, such as ${failed.path}: ${failed.err}`);
	}
}

export async function showContract({ app, engine }: Workbench): Promise<void> {
	new ContractModal(app, await engine.run(describe, {}, PERSON)).open();
}

export async function prepare(bench: Workbench): Promise<void> {
	const prepared = await bench.engine.run(prepareIngest, { limit: ENTRIES_IN_AN_INGEST }, PERSON);

	new IngestModal(bench, prepared, await bench.engine.run(status, {}, PERSON)).open();
}

/** Shows the open ingest, so that the person sees what they finalize. It never opens a new one. */
export async function finalize(bench: Workbench): Promise<void> {
	if (await openIngest(bench)) await prepare(bench);
}

export async function abort(bench: Workbench): Promise<void> {
	const ingest = await openIngest(bench);

	if (ingest) confirmAbort(bench, ingest);
}

export function addLogEntry(bench: Workbench): void {
	new LogModal(bench).open();
}

/** For a dialog that would be of no use without a wiki. */
async function statusOfWiki({ engine }: Workbench): Promise<StatusResult | undefined> {
	const result = await engine.run(status, {}, PERSON);

	if (!result.has_wiki) warn(NO_WIKI);

	return result.has_wiki ? result : undefined;
}

async function openIngest({ engine }: Workbench): Promise<OpenIngestSummary | undefined> {
	const { open_ingest: ingest } = await engine.run(status, {}, PERSON);

	if (!ingest) new Notice("No ingest is open. Prepare one from the command palette.");

	return ingest;
}
