import { expect, it } from "vitest";
import { createProgram } from "../../src/cli/program";
import { withoutSwitchValues } from "../../src/cli/switch-values";

it.each([
	["query --stale=true --orphan=false --json=T", "query --stale --json"],
	["ingest --prepare=1 --json=false", "ingest --prepare --no-json"],
	["collections regen --dry-run=True", "collections regen --dry-run"],
	["query --title=true --limit=1", "query --title=true --limit=1"],
	["done -- --json=false", "done -- --json=false"],
])("reads %j as %j", (typed, meant) => {
	expect(withoutSwitchValues(typed.split(" "), createProgram()).join(" ")).toBe(meant);
});
