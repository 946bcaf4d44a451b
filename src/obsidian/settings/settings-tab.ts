import {
	type App,
	Notice,
	Platform,
	type Plugin,
	PluginSettingTab,
	type SettingDefinition,
	type SettingDefinitionItem,
} from "obsidian";
import { PROFILE_PATH } from "../../vault/profile";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { openConnect } from "../connect/open-connect";
import { NO_BRIDGE_HERE } from "../connect/wording";
import { warn } from "../notices";
import { openNote } from "../open-note";
import { preferencesOf } from "../preferences";
import { openSelfCheck } from "../self-check/open-self-check";
import { bridgeRows } from "./bridge-rows";
import { clientList } from "./client-list";
import { withButton, withToggle } from "./controls";

const NO_BRIDGE: SettingDefinition = {
	name: "No agent bridge on this device",
	desc: NO_BRIDGE_HERE,
	aliases: ["MCP", "connect"],
};

export class SparksSettingsTab extends PluginSettingTab {
	override icon = "sparkles";
	readonly #plugin: Plugin;
	readonly #bridge: BridgeSwitch;

	constructor(plugin: Plugin, bridge: BridgeSwitch) {
		super(plugin.app, plugin);
		this.#plugin = plugin;
		this.#bridge = bridge;

		const names = (): string =>
			JSON.stringify(bridge.store.settings.clients.map(({ name }) => name));
		let listed = names();

		// Obsidian searches the definitions as they last were, so this matters while the tab is closed too.
		plugin.register(
			bridge.store.changes.add(() => {
				if (names() === listed) return;

				listed = names();
				this.update();
			}),
		);
	}

	override getSettingDefinitions(): SettingDefinitionItem[] {
		const { app } = this;
		const bridge = this.#bridge;
		const general = [profileRow(app), marksRow(this.#plugin), selfCheckRow(this.#plugin)];

		if (!Platform.isDesktop) return [...general, NO_BRIDGE];

		return [
			...general,
			{
				type: "group",
				heading: "Agents",
				items: [connectRow(app), ...bridgeRows(app, bridge), companionRow(app)],
			},
			clientList(app, bridge.store),
		];
	}
}

function profileRow(app: App): SettingDefinition {
	const open = async (): Promise<void> => {
		if (!app.vault.getFileByPath(PROFILE_PATH)) {
			return warn(
				`There is no ${PROFILE_PATH} yet. “Sparks: Adopt this vault” writes it for a wiki that ` +
					"you have, and “Sparks: Create wiki” for a new one.",
			);
		}

		await openNote(app, { path: PROFILE_PATH }, "tab");

		// The API has no way to close the settings.
		new Notice(`Opened ${PROFILE_PATH}. Close the settings to see it.`);
	};

	return {
		name: "Wiki and house rules",
		desc: `Folders, page types, lint checks, git and your rules for agents are in the note ${PROFILE_PATH}, so they travel with the vault.`,
		aliases: ["profile", "inbox", "sources", "ignore", "commit", "readable", "writable"],
		render: withButton(`Open ${PROFILE_PATH}`, open),
	};
}

function connectRow(app: App): SettingDefinition {
	return {
		name: "Connect an agent",
		desc: "Claude Code, Claude Desktop, Codex, Gemini CLI, Cursor, VS Code or any other MCP client.",
		aliases: ["token", "set up"],
		render: withButton("Connect", () => openConnect(app), { isMain: true }),
	};
}

function companionRow(app: App): SettingDefinition {
	const explain = async (): Promise<void> => {
		const { CompanionModal } = await import("../connect/companion-modal");

		new CompanionModal(app).open();
	};

	return {
		name: "Companion",
		desc: "A separate command, for Claude Desktop, hooks, skills, transcripts, repository memory, and working while Obsidian is closed.",
		aliases: ["CLI", "terminal", "stdio", "mcpb"],
		render: withButton("How to get it", explain),
	};
}

function marksRow(plugin: Plugin): SettingDefinition {
	const preferences = preferencesOf(plugin);

	return {
		name: "Mark findings in the editor",
		desc: "Shows what lint has found on the open page, where it stands.",
		aliases: ["underline", "broken links"],
		render: withToggle({
			isOn: () => preferences.values.marks,
			turn: (marks) => preferences.change({ marks }),
			changes: preferences.changes,
		}),
	};
}

function selfCheckRow(plugin: Plugin): SettingDefinition {
	return {
		name: "Self-check",
		desc: "Tests what Sparks assumes about this copy of Obsidian, and gives a report for a bug.",
		aliases: ["troubleshoot", "diagnostics", "debug"],
		render: withButton("Run self-check", () => openSelfCheck(plugin)),
	};
}
