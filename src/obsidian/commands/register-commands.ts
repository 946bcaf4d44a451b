import { Notice, Platform, type Plugin } from "obsidian";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { attempt } from "../notices";
import { openPane } from "../pane/sparks-view";
import type { SectionId } from "../pane/sections";
import type { Runtime } from "../runtime";
import type * as actions from "./actions";

/** People bind hotkeys to the ids, so an id never changes. */
const ACTIONS: readonly { id: string; name: string; action: keyof typeof actions }[] = [
	{ id: "create-wiki", name: "Create wiki", action: "createWiki" },
	{ id: "adopt-vault", name: "Adopt this vault", action: "adoptVault" },
	{ id: "show-status", name: "Show status", action: "showStatus" },
	{ id: "scan", name: "Scan the vault for changes", action: "scanVault" },
	{ id: "show-contract", name: "Show the agent contract", action: "showContract" },
	{ id: "prepare-ingest", name: "Prepare ingest", action: "prepare" },
	{ id: "finalize-ingest", name: "Finalize ingest", action: "finalize" },
	{ id: "abort-ingest", name: "Abort ingest", action: "abort" },
	{ id: "add-log-entry", name: "Add log entry", action: "addLogEntry" },
	{ id: "query-pages", name: "Query pages", action: "queryPages" },
	{ id: "fix-lint", name: "Fix lint findings", action: "fixIssues" },
	{ id: "tidy-properties", name: "Tidy properties", action: "tidyProperties" },
	{ id: "show-affected", name: "Show out-of-date collections", action: "showAffected" },
	{ id: "regenerate-collections", name: "Regenerate collections", action: "regenerateCollections" },
	{ id: "update-index", name: "Update the index", action: "updateIndex" },
	{ id: "add-task", name: "Add a task", action: "addTask" },
	{ id: "complete-task", name: "Complete a task", action: "completeTask" },
	{ id: "write-agent-file", name: "Write the agent file", action: "writeAgentFile" },
	{ id: "undo-last-change", name: "Undo the last change", action: "undoLastChange" },
	{ id: "show-resting-on", name: "Show what rests on this source", action: "showRestingOn" },
];

const TABS: readonly { id: string; name: string; section: SectionId }[] = [
	{ id: "open-lint", name: "Open lint", section: "lint" },
	{ id: "show-brief", name: "Show the brief", section: "brief" },
	{ id: "show-inbox", name: "Show the inbox", section: "inbox" },
	{ id: "show-changes", name: "Show changes", section: "changes" },
	{ id: "show-memory", name: "Show memory", section: "memory" },
];

export function registerCommands(plugin: Plugin, runtime: Runtime, bridge: BridgeSwitch): void {
	const { app } = plugin;

	const perform = async (action: keyof typeof actions): Promise<void> => {
		const { engine, host } = await runtime.session();
		const loaded = await import("./actions");

		if (engine.state.phase === "indexing") {
			const waiting = new Notice("Sparks is indexing the vault, and will go on after that.", 0);

			await engine.started.finally(() => waiting.hide());
		}

		await loaded[action]({ app, engine, host });
	};

	// It opens at once, so that the person can type while the vault is still being indexed.
	const search = async (): Promise<void> => {
		const { engine } = await runtime.session();
		const { SearchModal } = await import("../modals/search/search-modal");

		new SearchModal({ app, engine }).open();
	};

	plugin.addCommand({ id: "search", name: "Search the wiki", callback: () => attempt(search) });

	for (const { id, name, action } of ACTIONS) {
		plugin.addCommand({ id, name, callback: () => attempt(() => perform(action)) });
	}

	for (const { id, name, section } of TABS) {
		plugin.addCommand({ id, name, callback: () => attempt(() => openPane(app, section)) });
	}

	if (Platform.isDesktop) registerBridgeCommands(plugin, bridge);
}

function registerBridgeCommands(plugin: Plugin, bridge: BridgeSwitch): void {
	const turn = async (on: boolean): Promise<void> => {
		await bridge.setEnabled(on);

		// A failure has a notice of its own.
		if (bridge.state.phase === "on") new Notice(`The bridge is on at ${bridge.state.url}`);
		if (bridge.state.phase === "off") new Notice("The bridge is off.");
	};

	const addSwitch = (id: string, name: string, on: boolean, offered: () => boolean): void => {
		plugin.addCommand({
			id,
			name,
			checkCallback(checking) {
				const isOffered = offered();
				if (isOffered && !checking) void attempt(() => turn(on));

				return isOffered;
			},
		});
	};

	addSwitch("start-bridge", "Start the agent bridge", true, () => bridge.state.phase !== "on");
	addSwitch("stop-bridge", "Stop the agent bridge", false, () => bridge.store.settings.enabled);
}
