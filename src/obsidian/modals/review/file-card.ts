import { setIcon } from "obsidian";
import type { LostText } from "../../../markdown/kept-text";
import { randomHex } from "../../../vault/bytes";
import { count } from "../../../vault/wording";
import type { Issue } from "../../../wiki/lint/issue";
import { addLink } from "../../elements";
import { attempt } from "../../notices";
import type { Place } from "../../open-note";
import { sentenceOf, SEVERITIES } from "../../severities";
import { diffRows } from "./diff-rows";
import { drawDiff } from "./draw-diff";
import type { ShownFile } from "./join-moves";

export interface FileCard {
	readonly file: ShownFile;
	/** Whether there is a file to open at its path now. */
	readonly exists: boolean;
	/** The person's own words, which the change took and the file still lacks. */
	readonly lost: readonly LostText[];
	readonly open: (place: Place, event: MouseEvent) => void;
	readonly undo: () => unknown;
	readonly restore: () => unknown;
}

const MOST_ISSUES = 10;

const KINDS = { created: "Created", changed: "Changed", deleted: "Deleted" };

const UNSHOWN = {
	binary: "It is not text, so there is nothing to compare.",
	"not kept": "History does not have its text, so there is nothing to compare.",
};

/** All that a change did to one file, and what the person can do about it. */
export function drawFileCard(parentEl: HTMLElement, card: FileCard): HTMLElement {
	const cardEl = parentEl.createDiv({
		cls: "sparks-fixed-file sparks-reviewed-file",
		attr: { role: "group", tabindex: -1 },
	});

	drawHead(cardEl, card);
	if (card.lost.length > 0) drawLoss(cardEl, card);
	drawIssues(cardEl, card);
	drawTexts(cardEl, card.file);

	return cardEl;
}

function drawHead(cardEl: HTMLElement, card: FileCard): void {
	const { path, kind, movedFrom, outside, undone } = card.file;
	const id = `sparks-file-${randomHex(12)}`;
	const headEl = cardEl.createDiv("sparks-fixed-path");
	const nameEl = headEl.createDiv("sparks-reviewed-name");
	const marks = [movedFrom ? "Moved" : KINDS[kind], outside && "Outside", undone && "Undone"];

	// Obsidian would show an `aria-label` as a tooltip, all over the card.
	cardEl.setAttr("aria-labelledby", id);
	drawLink(nameEl.createSpan({ attr: { id } }), path, { path }, card);
	for (const text of marks) if (text) nameEl.createSpan({ cls: "sparks-badge", text });

	if (!undone) drawButton(headEl, "Undo this file", card.undo);
}

function drawLoss(cardEl: HTMLElement, { lost, restore }: FileCard): void {
	const isLocked = lost.some(({ kind }) => kind === "locked");
	const passages = count(
		lost.length,
		"passage of your kept text was",
		"passages of your kept text were",
	);
	const rowEl = drawFinding(cardEl, "warning", { icon: "lock", name: "Warning" });

	rowEl.createDiv({
		text: isLocked ? "You locked this page, and it was changed." : `${passages} changed.`,
	});

	drawButton(rowEl, isLocked ? "Restore the page" : "Restore kept text", restore);
}

function drawIssues(cardEl: HTMLElement, card: FileCard): void {
	const issues = card.file.new_issues;
	const rest = issues.length - MOST_ISSUES;

	for (const issue of issues.slice(0, MOST_ISSUES)) drawIssue(cardEl, issue, card);
	if (rest > 0) drawRemark(cardEl, `The Lint tab has ${count(rest, "more new finding")}.`);
}

function drawIssue(cardEl: HTMLElement, issue: Issue, card: FileCard): void {
	const { severity, path, line } = issue;
	const { icon, name } = SEVERITIES[severity];
	const rowEl = drawFinding(cardEl, severity, { icon, name: `New ${name.toLowerCase()}` });

	rowEl.createDiv({ text: sentenceOf(issue) });

	// The first line stands for the whole page.
	if (line > 1) drawLink(rowEl, `line ${line}`, { path, line }, card);
}

function drawTexts(cardEl: HTMLElement, file: ShownFile): void {
	const { kind, before, after, movedFrom, unshown, excerpt } = file;

	if (movedFrom) drawRemark(cardEl, `Moved from ${movedFrom}.`);
	if (unshown) return drawRemark(cardEl, UNSHOWN[unshown]);

	const rows = diffRows(before, after);

	if (rows.length > 0) {
		if (excerpt) drawRemark(cardEl, "Only the parts that changed are shown.");
		drawDiff(cardEl, rows, !excerpt);
	} else if (before !== after) {
		drawRemark(cardEl, "Only its line endings changed.");
	} else if (!movedFrom) {
		drawRemark(cardEl, kind === "changed" ? "Its text ended up the same." : "It holds no text.");
	}
}

function drawFinding(
	cardEl: HTMLElement,
	tone: Issue["severity"],
	{ icon, name }: { icon: string; name: string },
): HTMLElement {
	const rowEl = cardEl.createDiv("sparks-finding");
	const attr = { role: "img", "aria-label": name };

	setIcon(rowEl.createDiv({ cls: `sparks-icon mod-${tone}`, attr }), icon);

	return rowEl;
}

function drawRemark(cardEl: HTMLElement, text: string): void {
	cardEl.createDiv({ cls: "sparks-finding sparks-note", text });
}

function drawLink(parentEl: HTMLElement, text: string, place: Place, card: FileCard): void {
	if (card.exists) addLink(parentEl, text, (event) => card.open(place, event));
	else parentEl.createSpan({ text });
}

function drawButton(parentEl: HTMLElement, text: string, action: () => unknown): void {
	parentEl.createEl("button", { text }).addEventListener("click", () => void attempt(action));
}
