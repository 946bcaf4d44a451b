import { ButtonComponent, setIcon } from "obsidian";
import type { SetUpPlan } from "../../wiki/set-up/plan";
import { drawSnippet } from "../connect/steps";
import { attempt } from "../notices";
import { drawPlan } from "./plan-list";

export interface StepAction {
	readonly label: string;
	run(): unknown;
}

/** One step of the guide. Only the first that is not done is shown in full. */
export interface Step {
	readonly title: string;
	/** What came of it. A step that has this is done. */
	readonly outcome?: string;
	readonly text: string;
	readonly plan?: SetUpPlan;
	/** The likeliest first. */
	readonly actions: readonly StepAction[];
	/** Words to give an agent once the first action is done. The other actions then come after it. */
	readonly prompt?: string;
}

export function drawSteps(parentEl: HTMLElement, steps: readonly Step[]): void {
	const listEl = parentEl.createEl("ol", "sparks-guide-steps");
	const current = steps.find(({ outcome }) => outcome === undefined);

	for (const [index, step] of steps.entries()) {
		const stepEl = listEl.createEl("li", "sparks-guide-step");
		const markEl = stepEl.createDiv({
			cls: "sparks-guide-step-mark",
			attr: { "aria-hidden": true },
		});

		stepEl.createEl("h3", { cls: "sparks-guide-step-title", text: step.title });

		if (step.outcome === undefined) {
			markEl.setText(String(index + 1));
		} else {
			stepEl.addClass("is-done");
			setIcon(markEl, "check");
			stepEl.createDiv({ cls: "sparks-guide-step-body sparks-note", text: step.outcome });
		}

		if (step === current) {
			stepEl.setAttr("aria-current", "step");
			drawBody(stepEl.createDiv("sparks-guide-step-body"), step);
		}
	}
}

function drawBody(el: HTMLElement, { text, plan, actions, prompt }: Step): void {
	el.createEl("p", { text });
	if (plan) drawPlan(el, plan);

	let buttonsEl = el.createDiv("sparks-guide-step-buttons");
	const [first, ...others] = actions;

	if (first) addButton(buttonsEl, first).setCta();

	if (prompt) {
		el.createEl("p", { text: "Then tell it:" });
		drawSnippet(el, { what: "the request", text: prompt });
		el.createEl("p", { text: "Or, with no agent:" });
		buttonsEl = el.createDiv("sparks-guide-step-buttons");
	}

	for (const action of others) addButton(buttonsEl, action);
}

function addButton(el: HTMLElement, action: StepAction): ButtonComponent {
	return new ButtonComponent(el).setButtonText(action.label).onClick(async () => {
		// Disabling it would take the keyboard's place away.
		if (el.hasAttribute("aria-busy")) return;

		el.setAttr("aria-busy", true);
		await attempt(() => action.run());
		el.removeAttribute("aria-busy");
	});
}
