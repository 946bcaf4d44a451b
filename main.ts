import { Plugin } from "obsidian";
import { AnnouncingRuntime } from "./src/obsidian/bridge/announcing-runtime";
import { BridgeStore } from "./src/obsidian/bridge/bridge-store";
import { BridgeSwitch } from "./src/obsidian/bridge/bridge-switch";
import { registerCommands } from "./src/obsidian/commands/register-commands";
import { SourceMenu } from "./src/obsidian/commands/source-menu";
import { handOver, readyToStart } from "./src/obsidian/handover";
import { closeModals } from "./src/obsidian/modals/open-modals";
import { attempt } from "./src/obsidian/notices";
import { openPane, SparksView, VIEW_TYPE } from "./src/obsidian/pane/sparks-view";
import { SparksSettingsTab } from "./src/obsidian/settings/settings-tab";

export default class SparksPlugin extends Plugin {
	override onload(): void {
		const { app } = this;
		const ready = readyToStart(app);
		const runtime = new AnnouncingRuntime(app, ready);
		const bridge = new BridgeSwitch(new BridgeStore(app), runtime, this.manifest.version);
		const sourceMenu = new SourceMenu(this, runtime);
		const stop = (): Promise<unknown> => Promise.allSettled([bridge.unload(), runtime.stop()]);

		this.registerView(VIEW_TYPE, (leaf) => new SparksView(leaf, runtime));
		this.addRibbonIcon("sparkles", "Sparks", () => attempt(() => openPane(app)));
		this.addSettingTab(new SparksSettingsTab(this, bridge));
		registerCommands(this, runtime, bridge);

		// Obsidian does not unload plugins when it quits. It is not asked to wait for this, since that
		// turns "Reload app" into closing the window, and the journal covers a change that is cut off.
		this.registerEvent(app.workspace.on("quit", () => void stop()));
		this.register(closeModals);
		this.register(() => handOver(app, stop()));

		void ready.then(() => Promise.all([runtime.start(), bridge.resume(), sourceMenu.prepare()]));
	}
}
