import { sectionName, snippetParts, SYNTAX_EXAMPLES } from "../../../operations/hit-text";
import { folderOf } from "../../../vault/paths";
import type { SearchHit } from "../../../wiki/search/search";

/** All of it is shown as text, whatever a note put in it. */
export function drawHit(el: HTMLElement, hit: SearchHit): void {
	const attr = { dir: "auto" };
	const section = sectionName(hit);
	const headEl = el.createDiv("sparks-hit-head");
	const nameEl = headEl.createDiv({ cls: "sparks-hit-name", attr });

	el.addClass("sparks-hit");
	nameEl.createSpan({ cls: "sparks-hit-title", text: hit.title });
	if (section) nameEl.createSpan({ cls: "sparks-hit-heading", text: section });
	headEl.createDiv({ cls: "sparks-hit-folder", text: folderOf(hit.path), title: hit.path });

	const snippetEl = el.createDiv({ cls: "sparks-hit-snippet", attr });

	for (const { text, isMatch } of snippetParts(hit)) {
		if (isMatch) snippetEl.createEl("mark", { text });
		else snippetEl.appendText(text);
	}
}

export function drawSyntaxHint(parentEl: HTMLElement): void {
	const el = parentEl.createDiv("sparks-search-syntax");

	for (const text of SYNTAX_EXAMPLES) el.createEl("code", { text });
}
