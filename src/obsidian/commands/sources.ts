import { Notice } from "obsidian";
import type { Engine } from "../../operations/engine";
import { defineOperation } from "../../operations/operation";
import { whatRestsOn } from "../../operations/provenance";
import { status } from "../../operations/vault";
import { isSourceRole } from "../../vault/layout";
import { RestingOnModal } from "../modals/resting-on-modal";
import { PERSON, type Workbench } from "../person";

export type SourceTest = (path: string) => boolean;

const sourceTest = defineOperation({
	...status,
	inGoDialect: undefined,
	run: (wiki): SourceTest => {
		return (path) => wiki.exists && isSourceRole(wiki.layout.roleOf(path));
	},
});

/** A menu cannot wait for the engine. This test answers at once, and follows the profile. */
export function testForSources(engine: Engine): Promise<SourceTest> {
	return engine.run(sourceTest, {}, PERSON);
}

export async function showRestingOn(
	{ app, engine }: Workbench,
	source = app.workspace.getActiveFile()?.path,
): Promise<void> {
	if (source === undefined) new Notice("Open a source first, to see what rests on it.");
	else new RestingOnModal(app, await engine.run(whatRestsOn, { source }, PERSON)).open();
}
