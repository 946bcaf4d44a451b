import { isInside } from "../../vault/paths";
import { PROFILE_PATH } from "../../vault/profile";
import { listAll } from "../../vault/wording";
import type { SetUpPlan } from "../../wiki/set-up/plan";

/** Names every note and folder that a plan would make, and what it leaves alone. */
export function drawPlan(parentEl: HTMLElement, { profile, creates, spared }: SetUpPlan): void {
	const [pages = ""] = profile.page_folders;
	const [sources = ""] = profile.source_folders;

	const purposes = new Map([
		[profile.inbox, "Where your captures wait"],
		[`${sources}/`, "Your sources, which agents cannot change"],
		[`${pages}/`, "The pages that your agent writes"],
		[PROFILE_PATH, "The wiki’s shape, and your rules for agents"],
	]);

	const rows = new Map([...purposes.keys()].map((path) => [path, [] as string[]]));

	for (const path of creates) {
		const folder = [sources, pages].find((each) => each !== "" && isInside(path, each));
		const row = purposes.has(path) || folder === undefined ? path : `${folder}/`;

		rows.set(row, [...(rows.get(row) ?? []), path.slice(row.length)]);
	}

	const listEl = parentEl.createEl("ul", "sparks-plan");

	for (const [path, inside] of rows) {
		if (inside.length === 0) continue;

		const rowEl = listEl.createEl("li");
		const contents = inside.filter(Boolean).join(", ");

		rowEl.createEl("code", { text: path });
		rowEl.createDiv({ text: purposes.get(path) ?? "" });
		if (contents) rowEl.createDiv({ cls: "sparks-plan-contents", text: contents });
	}

	const outside =
		spared.length > 0 ? ` Your own ${listAll(spared)} will stay out of the wiki.` : "";

	parentEl.createEl("p", {
		cls: "sparks-note",
		text: `No note that you have is changed.${outside} Undo history goes in a hidden .sparks folder.`,
	});
}
