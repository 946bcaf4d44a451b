import { Keymap } from "obsidian";
import type { Fact } from "../../../memory/facts/fact";
import type { Learning } from "../../../memory/learnings/learning";
import type { Overview } from "../../../memory/overview";
import type { Proposed } from "../../../memory/proposals/proposals";
import { compareText, fold } from "../../../vault/paths";
import { clip } from "../../../vault/wording";
import { dayName } from "../../dates";
import { attempt } from "../../notices";
import type { Workbench } from "../../person";
import { type Group, groupOf } from "../group";
import type { Item } from "../items";
import { confirmDismiss, confirmForget, openFact } from "./memory-actions";
import { openProposal } from "./proposal-modal";
import { kindOf, projectOf, sourceOf } from "./proposal-wording";

/** Only what was typed by hand is longer. The rest of it is in its note. */
const LONGEST_DETAIL = 1_200;

export function memoryGroups(bench: Workbench, { proposals, learnings, facts }: Overview): Group[] {
	const latestFirst = [...learnings].sort(
		(a, b) =>
			compareText(b.updated ?? "", a.updated ?? "") || compareText(fold(a.title), fold(b.title)),
	);

	return [
		groupOf({ key: "memory/proposals", title: "Proposals", pressing: true }, proposals, (each) =>
			proposalItem(bench, each),
		),
		groupOf({ key: "memory/learnings", title: "Learnings" }, latestFirst, learningItem),
		groupOf({ key: "memory/facts", title: "Facts" }, facts, (each) => factItem(bench, each)),
	];
}

/** No row approves: that is done where the whole text is shown. */
function proposalItem(bench: Workbench, proposal: Proposed): Item {
	const { id, path, proposed } = proposal;
	const dismiss = (): void => void attempt(() => confirmDismiss(bench, proposal));

	return {
		key: id,
		place: { path },
		icon: { id: "circle-dashed" },
		title: proposal.kind === "fact" ? proposal.value : proposal.title,
		aside: proposed && !Number.isNaN(Date.parse(proposed)) ? dayName(proposed) : undefined,
		detail: `${kindOf(proposal)} · ${sourceOf(proposal)}`,
		open: () => void attempt(() => openProposal(bench, id)),
		action: { label: "Dismiss", key: "d", icon: "x", run: dismiss },
	};
}

function learningItem(learning: Learning): Item {
	const { path, title, category, project, description, triggers } = learning;

	return {
		key: path,
		place: { path },
		icon: { id: "lightbulb" },
		title: clip(title),
		detail: `${category} · ${projectOf(project)}\n${clip(description, LONGEST_DETAIL)}`,
		keywords: [project, ...triggers].join("\n"),
	};
}

function factItem(bench: Workbench, fact: Fact): Item {
	return {
		key: fact.id,
		place: { path: fact.path },
		icon: { id: "sticky-note" },
		title: clip(fact.key, LONGEST_DETAIL),
		detail: clip(fact.value, LONGEST_DETAIL),
		keywords: fact.value.length > LONGEST_DETAIL ? fact.value : undefined,
		open: (event) => void attempt(() => openFact(bench, fact, Keymap.isModEvent(event))),
		action: { label: "Forget", key: "f", icon: "eraser", run: () => confirmForget(bench, fact) },
	};
}
