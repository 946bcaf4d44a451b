import axe from "axe-core";
import { expect } from "vitest";

/** The theme colours a main button, and white on the default accent falls just short of 4.5:1. */
const THEMES_OWN = /^color-contrast: <button[^>]*\bmod-cta\b/;

/** Obsidian shows an `aria-label` as a tooltip, which on these would follow the pointer about. */
const WITH_STRAY_TOOLTIP = `[class*='sparks-'][aria-label]:is(${["list", "listbox", "tree", "region", "radiogroup"].map((role) => `[role=${role}]`).join()})`;

/** Fails on anything serious that axe finds in the plugin's pane, dialogs and status bar. */
export async function expectAccessible(page, selector = ".modal, [class*='sparks-']") {
	if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

	const { violations } = await page.evaluate(
		(include) => window.axe.run(include, { resultTypes: ["violations"] }),
		selector,
	);

	const serious = violations
		.filter(({ impact }) => impact === "serious" || impact === "critical")
		.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))
		.filter((finding) => !THEMES_OWN.test(finding));

	expect(serious).toEqual([]);
	expect(await page.locator(WITH_STRAY_TOOLTIP).count()).toBe(0);
}
