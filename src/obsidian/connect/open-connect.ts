import type { App } from "obsidian";
import type { ClientRecord } from "../bridge/bridge-store";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { attempt } from "../notices";
import type { Runtime } from "../runtime";

/** What the dialogs that connect an agent work with. */
export interface Connecting {
	readonly app: App;
	readonly runtime: Runtime;
	readonly bridge: BridgeSwitch;
}

const provided = new WeakMap<App, Connecting>();

/** Lets any part of the plugin open the dialogs with only the app, until the result is called. */
export function provideConnecting(connecting: Connecting): () => void {
	provided.set(connecting.app, connecting);

	return () => void provided.delete(connecting.app);
}

/** Opens the dialog that connects an agent. */
export function openConnect(app: App): void {
	void attempt(async () => {
		const { startConnecting } = await import("./choose-agent-modal");
		const connecting = provided.get(app);

		if (connecting) startConnecting(connecting);
	});
}

/** Shows the set-up of an agent that has a token already. */
export function openSetup(app: App, client: ClientRecord): void {
	void attempt(async () => {
		const { TokenSetupModal } = await import("./token-setup-modal");
		const connecting = provided.get(app);

		if (connecting) new TokenSetupModal(connecting, client).open();
	});
}
