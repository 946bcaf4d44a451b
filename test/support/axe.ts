import axe from "axe-core";
import { expect } from "vitest";

/** Fails on anything serious that axe finds in the plugin's pane, dialogs and status bar. */
export async function expectAccessible(page, selector = ".modal, [class*='sparks-']") {
	if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

	const { violations } = await page.evaluate(
		(include) => window.axe.run(include, { resultTypes: ["violations"] }),
		selector,
	);

	const serious = violations
		.filter(({ impact }) => impact === "serious" || impact === "critical")
		.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));

	expect(serious).toEqual([]);
}
