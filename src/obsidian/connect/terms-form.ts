import { Setting } from "obsidian";
import type { Access, ToolSet } from "../../operations/operation";
import type { ClientTerms } from "../bridge/bridge-store";
import { addCheckbox } from "../elements";
import { ACCESS_NAMES } from "./wording";

const TOOL_SETS: readonly { set: ToolSet; label: string }[] = [
	{ set: "wiki", label: "Wiki" },
	{ set: "memory", label: "Memory" },
];

/** The fields for a token's name and limits. `onChange` is given all of them each time. */
export function drawTermsForm(
	parentEl: HTMLElement,
	initial: ClientTerms,
	onChange: (terms: ClientTerms) => void,
): void {
	let terms = initial;
	const change = (part: Partial<ClientTerms>): void => onChange((terms = { ...terms, ...part }));

	new Setting(parentEl)
		.setName("Name")
		.setDesc("Recorded with each change that it makes.")
		.addText((text) => {
			text.setValue(terms.name).onChange((name) => change({ name }));
			text.inputEl.setAttrs({ "aria-label": "Name", maxlength: 60 });
		});

	new Setting(parentEl).setName("Access").addDropdown((dropdown) => {
		dropdown.addOptions(ACCESS_NAMES).setValue(terms.access);
		dropdown.onChange((access) => change({ access: access as Access }));
		dropdown.selectEl.setAttr("aria-label", "Access");
	});

	drawToolSets(parentEl, terms.toolSets, (toolSets) => change({ toolSets }));
}

function drawToolSets(
	parentEl: HTMLElement,
	initial: readonly ToolSet[],
	onChange: (sets: ToolSet[]) => void,
): void {
	const { controlEl } = new Setting(parentEl)
		.setName("Tools")
		.setClass("sparks-tool-sets")
		.setDesc("Memory is what an agent keeps between conversations.");

	const boxes = TOOL_SETS.map(({ set, label }) => {
		const boxEl = addCheckbox(controlEl, label);

		boxEl.checked = initial.includes(set);

		return { set, boxEl };
	});

	controlEl.addEventListener("change", () => {
		onChange(boxes.filter(({ boxEl }) => boxEl.checked).map(({ set }) => set));
	});
}
