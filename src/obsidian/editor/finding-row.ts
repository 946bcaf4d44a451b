import { Facet } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Issue } from "../../wiki/lint/issue";
import { attempt } from "../notices";
import { sentenceOf, severityIcon } from "../severities";

/** Something that the person can do about a finding. */
export interface Remedy {
	readonly label: string;
	readonly icon: string;
	/** What its command says of a finding that it is not for. */
	readonly refusal: string;
	isFor(issue: Issue): boolean;
	run(view: EditorView, issue: Issue): Promise<void>;
}

export const remedies = Facet.define<Remedy>();

/** A finding's message and buttons. The message is shown as text, whatever a note put in it. */
export function drawFinding(parentEl: HTMLElement, view: EditorView, issue: Issue): HTMLElement {
	const rowEl = parentEl.createDiv({ cls: "sparks-mark-row", attr: { role: "listitem" } });

	rowEl.append(severityIcon(issue.severity, "sparks-icon"));
	rowEl.createDiv({ cls: "sparks-mark-row-text", text: sentenceOf(issue), attr: { dir: "auto" } });

	const buttonsEl = rowEl.createDiv("sparks-mark-row-buttons");

	for (const remedy of view.state.facet(remedies).filter((each) => each.isFor(issue))) {
		buttonsEl
			.createEl("button", { text: remedy.label })
			.addEventListener("click", () => void attempt(() => remedy.run(view, issue)));
	}

	return buttonsEl;
}
