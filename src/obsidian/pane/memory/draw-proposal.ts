// A proposal is shown as plain text. Rendered Markdown could hide words that an agent will read.
import type { Preview } from "../../../memory/learnings/learn";
import type { Lesson } from "../../../memory/learnings/learning";
import { ALL_PROJECTS } from "../../../memory/learnings/project-name";
import type { ProposedFact, Review } from "../../../memory/proposals/proposals";
import { dayAndHour } from "../../dates";
import { addLink } from "../../elements";
import { diffRows } from "../../modals/review/diff-rows";
import { drawDiff } from "../../modals/review/draw-diff";
import { showWarnings } from "../../modals/warnings";
import { sourceOf } from "./proposal-wording";

type Follow = (path: string) => Promise<void>;

const TITLES = {
	create: "Keep this learning?",
	update: "Update this learning?",
	append: "Add to this learning?",
} as const;

export function titleOf(review: Review): string {
	return review.kind === "fact" ? "Remember this?" : TITLES[review.mode];
}

export function drawProposal(el: HTMLElement, review: Review, follow: Follow): void {
	if (review.kind === "fact") return drawFact(el, review, follow);

	const { proposed, preview, problem, content } = review;
	const byline = `${sourceOf(review)} · ${dayAndHour(proposed)}`;

	el.createEl("p", { cls: "sparks-note", text: byline });
	if (preview) return drawLearning(el, preview, follow);

	showWarnings(el, [`This can no longer be saved as it was proposed. ${problem}`]);
	if (content) drawText(el, content);
}

function drawFact(el: HTMLElement, fact: ProposedFact, follow: Follow): void {
	const bylineEl = el.createEl("p", { cls: "sparks-note", text: "You asked for it in " });

	addLink(bylineEl, fact.session, () => follow(fact.path));
	bylineEl.appendText(`, at turn ${fact.turn}.`);
	drawText(el, fact.value);
	el.createEl("p", { cls: "sparks-note", text: "It becomes a new fact, and replaces nothing." });
}

function drawLearning(el: HTMLElement, preview: Preview, follow: Follow): void {
	const { status, path, project, before, after, candidates, missing_sections: missing } = preview;

	if (status === "unchanged") showWarnings(el, ["The note says all this already."]);

	if (before && status !== "unchanged") {
		el.createEl("h3", { text: "What would change" });
		drawDiff(el, diffRows(textOf(before), textOf(after)), false);
		el.createEl("h3", { text: "The whole learning, afterwards" });
	}

	const listEl = el.createEl("dl", "sparks-facts");

	const addRow = (name: string, text = ""): HTMLElement => {
		listEl.createEl("dt", { text: name });

		return listEl.createEl("dd", { text, attr: { dir: "auto" } });
	};

	for (const [name, text] of fieldsOf(after)) addRow(name, text);
	addRow("Project", project === ALL_PROJECTS ? "All projects" : project);
	if (before) addLink(addRow("Note"), path, () => follow(path));

	drawText(el, after.content);

	if (missing.length > 0) {
		const text = `Its category usually has these sections too: ${missing.join(", ")}.`;

		el.createEl("p", { cls: "sparks-note", text });
	}

	if (before || candidates.length === 0) return;

	const similarEl = el.createEl("p", { cls: "sparks-note", text: "Similar, and kept already: " });

	candidates.forEach((each, index) => {
		if (index > 0) similarEl.appendText(", ");
		addLink(similarEl, each.title, () => follow(each.path));
	});
}

function fieldsOf(lesson: Lesson): [name: string, text: string][] {
	return [
		["Title", lesson.title],
		["Description", lesson.description],
		["Triggers", lesson.triggers.join(", ")],
		["Category", lesson.category],
		["Confidence", lesson.confidence],
	];
}

function textOf(lesson: Lesson): string {
	const fields = fieldsOf(lesson).map(([name, text]) => `${name}: ${text}`);

	return [...fields, "", lesson.content].join("\n");
}

function drawText(el: HTMLElement, text: string): void {
	el.createDiv({ cls: "sparks-text", text, attr: { dir: "auto" } });
}
