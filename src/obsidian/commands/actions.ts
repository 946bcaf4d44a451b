// What the palette's commands do. This file brings in the operations, so it is imported on first use.
import { Notice } from "obsidian";
import { describe, scan, status } from "../../operations/vault";
import { count } from "../../vault/wording";
import type { StatusResult } from "../../wiki/status";
import { AgentFileModal } from "../modals/agent-file-modal";
import { ContractModal } from "../modals/contract-modal";
import { LogModal } from "../modals/log-modal";
import { QueryModal } from "../modals/query/query-modal";
import { StatusModal } from "../modals/status-modal";
import { NO_WIKI, warn } from "../notices";
import { PERSON, type Workbench } from "../person";

export { abort, finalize, prepare } from "../filing/ingest-commands";
export { createWiki } from "../first-run/create-wiki-modal";
export { adoptVault } from "./adoption";
export { undoLastChange } from "./changes";
export { fixIssues, tidyProperties } from "./fixes";
export { regenerateCollections, showAffected, updateIndex } from "./generators";
export { showRestingOn } from "./sources";
export { addTask, completeTask } from "./tasks";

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

export function addLogEntry(bench: Workbench): void {
	new LogModal(bench).open();
}

/** For a dialog that would be of no use without a wiki. */
async function statusOfWiki({ engine }: Workbench): Promise<StatusResult | undefined> {
	const result = await engine.run(status, {}, PERSON);

	if (!result.has_wiki) warn(NO_WIKI);

	return result.has_wiki ? result : undefined;
}
