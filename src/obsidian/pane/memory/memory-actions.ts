import type { PaneType } from "obsidian";
import type { Consolidation } from "../../../memory/documents/consolidate";
import type { Fact } from "../../../memory/facts/fact";
import type { Proposed } from "../../../memory/proposals/proposals";
import { memory } from "../../../operations/memory";
import { factPlace } from "../../../operations/memory-overview";
import { dismiss } from "../../../operations/proposals";
import { clip, count } from "../../../vault/wording";
import { ConfirmModal } from "../../modals/confirm-modal";
import { announce } from "../../notices";
import { openNote } from "../../open-note";
import { PERSON, type Workbench } from "../../person";

/** Its line is looked up now, since typing above it moves it. */
export async function openFact(
	{ app, engine }: Workbench,
	{ id }: Fact,
	pane: PaneType | boolean,
): Promise<void> {
	await openNote(app, await engine.run(factPlace, { id }, PERSON), pane);
}

export function confirmForget({ app, engine }: Workbench, { id, key, value }: Fact): void {
	new ConfirmModal(app, {
		title: "Forget this fact?",
		text: `Agents will no longer recall “${clip(key)}: ${clip(value)}”. It stays in the history, and you can undo this from the Changes tab.`,
		verb: "Forget",
		proceed: async () =>
			announce("Fact forgotten.", await engine.run(memory, { action: "forget", id }, PERSON)),
	}).open();
}

/** A fact's dismissal can be undone like any change. A learning's text is nowhere else. */
export async function confirmDismiss(
	{ app, engine }: Workbench,
	proposal: Proposed,
	onDismissed?: () => void,
): Promise<void> {
	const proceed = async (): Promise<void> => {
		announce("Proposal dismissed.", await engine.run(dismiss, { id: proposal.id }, PERSON));
		onDismissed?.();
	};

	if (proposal.kind === "fact") return proceed();

	new ConfirmModal(app, {
		title: "Dismiss this proposal?",
		text: `“${proposal.title}” will not be saved, and the proposed text cannot be brought back.`,
		verb: "Dismiss",
		proceed,
	}).open();
}

export async function refillDocuments({ engine }: Workbench): Promise<void> {
	const result = (await engine.run(memory, { action: "consolidate" }, PERSON)) as Consolidation;
	const held = result.docs.map(({ doc, facts }) => `${doc} holds ${count(facts, "fact")}.`);
	const rest = result.left_out > 0 ? [`There was no room for ${result.left_out} more.`] : [];

	announce([...held, ...rest].join(" "), result);
}
