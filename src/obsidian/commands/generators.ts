import { Notice } from "obsidian";
import { affected, collections } from "../../operations/collections";
import { index } from "../../operations/wiki-index";
import { count } from "../../vault/wording";
import { problemsAmong } from "../../wiki/collections/problems";
import { AffectedModal } from "../modals/affected-modal";
import { announce, warn } from "../notices";
import { PERSON, type Workbench } from "../person";

const UP_TO_DATE = "The collections are up to date.";

export async function regenerateCollections({ engine }: Workbench): Promise<void> {
	const result = await engine.run(collections, {}, PERSON);
	const hasFailed = result.collections.some(({ error }) => error !== undefined);
	const written = result.collections.filter(({ skipped, error }) => !skipped && !error);
	const names = written.map(({ name }) => name).join(", ");

	if (written.length > 0) announce(`Regenerated ${names}.`, result);
	else announce(hasFailed ? "No collection was regenerated." : UP_TO_DATE, result);

	for (const problem of problemsAmong(result.collections)) warn(problem);
}

export async function showAffected(bench: Workbench): Promise<void> {
	const result = await bench.engine.run(affected, {}, PERSON);

	if (result.affected.length === 0) new Notice(UP_TO_DATE);
	else new AffectedModal(bench.app, result, () => regenerateCollections(bench)).open();
}

export async function updateIndex({ engine }: Workbench): Promise<void> {
	const result = await engine.run(index, {}, PERSON);
	const { changed, added, moved, removed } = result;

	const parts = [
		added > 0 && `${count(added, "page")} added`,
		moved > 0 && `${count(moved, "moved page")} followed`,
		removed > 0 && `${count(removed, "line")} removed`,
	].filter(Boolean);

	const details = parts.length > 0 ? `: ${parts.join(", ")}` : "";

	announce(changed ? `Updated the index${details}.` : "The index is up to date.", result);
}
