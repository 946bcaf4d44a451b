import { count } from "../../../vault/wording";
import type { UndoneFile, UndoResult } from "../../../wiki/history/results";
import { showWarnings } from "../warnings";

interface Fate {
	readonly planned: string;
	readonly done: string;
	includes(file: UndoneFile): boolean;
}

const FIRST_FILES = 50;

/** What needs the person's eye comes first. */
const FATES: readonly Fate[] = [
	{
		planned: "Will be left alone",
		done: "Left alone",
		includes: ({ outcome }) => outcome === "left_alone",
	},
	{
		planned: "Will be merged, keeping later edits",
		done: "Merged, keeping later edits",
		includes: ({ outcome }) => outcome === "merged",
	},
	{
		planned: "Will be deleted",
		done: "Deleted",
		includes: ({ outcome, removed }) => outcome === "restored" && removed === true,
	},
	{
		planned: "Will be restored",
		done: "Restored",
		includes: ({ outcome, removed }) => outcome === "restored" && !removed,
	},
];

/** What an undo will do, for a dry run, or else what it did. */
export function drawUndoReport(parentEl: HTMLElement, result: UndoResult): void {
	const { files, captures_returned: captures, dry_run: isPlan, warnings } = result;
	const outside = files.filter((file) => file.outside).length;

	showWarnings(parentEl, warnings);

	if (isPlan && outside > 0) {
		showWarnings(parentEl, [
			`${count(outside, "file was", "files were")} written outside Sparks. That may have been your agent, a sync or another editor.`,
		]);
	}

	if (captures > 0) {
		const verb = isPlan ? "will return" : "returned";

		parentEl.createEl("p", { text: `${count(captures, "capture")} ${verb} to the inbox.` });
	}

	for (const fate of FATES) {
		const fated = files.filter((file) => fate.includes(file));

		if (fated.length > 0) drawFate(parentEl, isPlan ? fate.planned : fate.done, fated);
	}
}

/** One sentence, for a notice. */
export function summariseUndo({ files, captures_returned: captures }: UndoResult): string {
	const amountOf = (fate: Fate): number => files.filter((file) => fate.includes(file)).length;

	const parts = [...FATES]
		.reverse()
		.filter((fate) => amountOf(fate) > 0)
		.map((fate) => `${count(amountOf(fate), "file")} ${fate.done.split(",")[0]?.toLowerCase()}`);

	if (captures > 0) parts.push(`${count(captures, "capture")} back in the inbox`);

	return parts.length > 0 ? `Undo: ${parts.join(", ")}.` : "There was nothing left to undo.";
}

function drawFate(parentEl: HTMLElement, title: string, files: readonly UndoneFile[]): void {
	const fateEl = parentEl.createDiv("sparks-fixed-file sparks-fate");
	const attr = { role: "heading", "aria-level": 3 };
	const headEl = fateEl.createDiv({ cls: "sparks-fixed-path", attr });

	headEl.createSpan({ text: title });
	headEl.createSpan({ cls: "sparks-item-aside", text: String(files.length) });
	drawFiles(fateEl, files, FIRST_FILES);
}

function drawFiles(fateEl: HTMLElement, files: readonly UndoneFile[], amount: number): void {
	const rest = files.slice(amount);

	for (const { path, outside, reason } of files.slice(0, amount)) {
		const rowEl = fateEl.createDiv("sparks-fated-file");

		rowEl.createSpan({ text: path });
		if (outside) rowEl.createSpan({ cls: "sparks-badge", text: "Outside" });
		if (reason) rowEl.createDiv({ cls: "sparks-item-detail", text: reason });
	}

	if (rest.length === 0) return;

	const text = `Show more (${count(rest.length, "file")} left)`;
	const moreEl = fateEl.createEl("button", { cls: "sparks-diff-fold", text });

	moreEl.addEventListener("click", () => {
		fateEl.setAttr("tabindex", -1);
		fateEl.focus({ preventScroll: true });
		moreEl.remove();
		drawFiles(fateEl, rest, amount * 2);
	});
}
