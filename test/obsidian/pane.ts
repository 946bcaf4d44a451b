// A test's eyes on the pane, and on any other list of rows.
import { expect } from "vitest";
import { eventually } from "./driving";

function textsOf(node) {
	if (node.nodeType === node.TEXT_NODE) return node.data ? [node.data] : [];

	return node.hidden ? [] : [...node.childNodes].flatMap(textsOf);
}

function shownRows(parentEl) {
	return parentEl.findAll("[role=treeitem]").filter((el) => !el.closest("[hidden]"));
}

export function paneShows(obsidian, text) {
	return eventually(() =>
		expect(textsOf(obsidian.rootEl.find(".sparks-pane")).join("")).toMatch(text),
	);
}

/** Each row's pieces of text, with " | " between them. */
export function paneRows(obsidian) {
	return shownRows(obsidian.rootEl).map((el) => textsOf(el).join(" | "));
}

/** The first row that starts so, once there is one. */
export function rowOf(obsidian, start) {
	return eventually(() => {
		const index = paneRows(obsidian).findIndex((text) => text.startsWith(start));

		expect(index, `a row that starts with ${start}`).not.toBe(-1);

		return shownRows(obsidian.rootEl)[index];
	});
}

export async function choose(obsidian, start) {
	(await rowOf(obsidian, start)).click();
}

export function tabNames(obsidian) {
	return obsidian.rootEl.findAll("[role=tab]").map((el) => el.ariaLabel);
}
