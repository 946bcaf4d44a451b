import { Plugin } from "obsidian";
import { BridgeStore } from "./src/obsidian/bridge/bridge-store";
import { BridgeSwitch } from "./src/obsidian/bridge/bridge-switch";
import { registerCapture } from "./src/obsidian/capture/register-capture";
import { registerCommands } from "./src/obsidian/commands/register-commands";
import { SourceMenu } from "./src/obsidian/commands/source-menu";
import { registerConnect } from "./src/obsidian/connect/register-connect";
import { registerFindingMarks } from "./src/obsidian/editor/register-finding-marks";
import { registerFirstRun } from "./src/obsidian/first-run/register-first-run";
import { welcome } from "./src/obsidian/first-run/welcome";
import { handOver, readyToStart } from "./src/obsidian/handover";
import { closeModals } from "./src/obsidian/modals/open-modals";
import { attempt } from "./src/obsidian/notices";
import { openPane, SparksView, VIEW_TYPE } from "./src/obsidian/pane/sparks-view";
import { preferencesOf } from "./src/obsidian/preferences";
import { Runtime } from "./src/obsidian/runtime";
import { registerSelfCheck } from "./src/obsidian/self-check/register-self-check";
import { SparksSettingsTab } from "./src/obsidian/settings/settings-tab";
import { addStatusBar } from "./src/obsidian/status-bar/add-status-bar";

export default class SparksPlugin extends Plugin {
	override onload(): void {
		const { app } = this;
		const ready = readyToStart(app);
		const runtime = new Runtime(app, ready);
		const bridge = new BridgeSwitch(new BridgeStore(app), runtime, this.manifest.version);
		const sourceMenu = new SourceMenu(this, runtime);
		const stop = (): Promise<unknown> => Promise.allSettled([bridge.unload(), runtime.stop()]);

		this.registerView(VIEW_TYPE, (leaf) => new SparksView(leaf, runtime));
		this.addRibbonIcon("sparkles", "Sparks", () => attempt(() => openPane(app)));
		this.addSettingTab(new SparksSettingsTab(this, bridge));
		addStatusBar(this, runtime, bridge);
		registerCommands(this, runtime, bridge);
		registerConnect(this, runtime, bridge);
		registerCapture(this, runtime);
		registerFirstRun(this, runtime);
		registerFindingMarks(this, runtime);
		registerSelfCheck(this);

		// Obsidian does not unload plugins when it quits. It is not asked to wait for this, since that
		// turns "Reload app" into closing the window, and the journal covers a change that is cut off.
		this.registerEvent(app.workspace.on("quit", () => void stop()));
		this.register(closeModals);
		this.register(() => handOver(app, stop()));

		void ready.then(() =>
			Promise.all([runtime.start(), bridge.resume(), sourceMenu.prepare(), welcome(this)]),
		);
	}

	override onExternalSettingsChange(): Promise<void> {
		return preferencesOf(this).reload();
	}
}
