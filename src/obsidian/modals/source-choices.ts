import { DropdownComponent } from "obsidian";
import { count } from "../../vault/wording";
import type { PrepareResult } from "../../wiki/ingest/results";

type Choice = "leave" | "ingest" | "skip";

const CHOICES: Record<Choice, string> = { leave: "Leave", ingest: "Ingest", skip: "Skip" };

/** The source files that wait. Each is marked as ingested, skipped, or left for another time. */
export class SourceChoices {
	readonly #dropdowns = new Map<string, DropdownComponent>();

	constructor(parentEl: HTMLElement, prepared: PrepareResult) {
		const { sources, new_sources: waiting, new_sources_total: total } = prepared;
		const reasons = new Map(waiting.map(({ path, reason }) => [path, reason]));
		const paths = [...new Set([...sources, ...reasons.keys()])];

		if (paths.length === 0) return;

		const groupEl = parentEl.createDiv({ attr: { role: "group", "aria-label": "Source files" } });
		const headingEl = groupEl.createDiv("sparks-choices-heading");

		headingEl.createSpan({ text: count(paths.length, "source file") });
		if (paths.length > 1) this.#drawMarkAll(headingEl, groupEl);

		for (const path of paths) {
			const dropdown = drawSource(groupEl, path, reasons.get(path) === "changed");

			this.#dropdowns.set(path, dropdown.setValue(sources.includes(path) ? "ingest" : "leave"));
		}

		const unlisted = total - waiting.length;
		const more = unlisted > 0 ? ` ${count(unlisted, "more waits", "more wait")} after these.` : "";

		groupEl.createEl("p", {
			cls: "sparks-note",
			text: `A file that you ingest or skip is not offered again until it changes.${more}`,
		});
	}

	marked(choice: Choice): string[] {
		return [...this.#dropdowns]
			.filter(([, dropdown]) => dropdown.getValue() === choice)
			.map(([path]) => path);
	}

	#drawMarkAll(parentEl: HTMLElement, groupEl: HTMLElement): void {
		const all = new DropdownComponent(parentEl).addOptions({ "": "Mark all…", ...CHOICES });

		all.selectEl.setAttr("aria-label", "Mark all source files");
		all.onChange((choice) => {
			if (choice === "") return;

			for (const dropdown of this.#dropdowns.values()) dropdown.setValue(choice);
		});

		// Once one file differs, it no longer speaks for all, and the same choice can be made again.
		groupEl.addEventListener("change", ({ target }) => {
			if (target !== all.selectEl) all.setValue("");
		});
	}
}

function drawSource(parentEl: HTMLElement, path: string, changed: boolean): DropdownComponent {
	const rowEl = parentEl.createDiv("sparks-source");

	rowEl.createSpan({ cls: "sparks-source-path", text: path });
	if (changed) rowEl.createSpan({ cls: "sparks-badge", text: "Changed" });

	const dropdown = new DropdownComponent(rowEl).addOptions(CHOICES);
	dropdown.selectEl.setAttr("aria-label", path);

	return dropdown;
}
