import { unimplemented } from "../core/unimplemented";

/** Adds `createEl` and the rest. `setup` is that of obsidian-test-mocks, which needs a DOM to load. */
export function installDomHelpers(setup: () => void): void {
	setup();

	// It also makes a mock app, which a plugin must never be able to reach.
	Reflect.deleteProperty(globalThis, "app");

	// These would seem to work, but ignore their selector or fire at the wrong time.
	unimplemented(HTMLElement, "on off onNodeInserted");
	unimplemented(Document, "on off");
}
