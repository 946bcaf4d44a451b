import {
	type App,
	Notice,
	Platform,
	type Plugin,
	PluginSettingTab,
	type SettingDefinition,
	type SettingDefinitionItem,
	type SettingDefinitionRender,
} from "obsidian";
import { PROFILE_PATH } from "../../vault/profile";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { openConnect } from "../connect/open-connect";
import { NO_BRIDGE_HERE } from "../connect/wording";
import { attempt, warn } from "../notices";
import { openNote } from "../open-note";
import { bridgeRows } from "./bridge-rows";
import { clientList } from "./client-list";

const NO_BRIDGE: SettingDefinition = {
	name: "No agent bridge on this device",
	desc: NO_BRIDGE_HERE,
	aliases: ["MCP", "connect"],
};

export class SparksSettingsTab extends PluginSettingTab {
	override icon = "sparkles";
	readonly #bridge: BridgeSwitch;

	constructor(plugin: Plugin, bridge: BridgeSwitch) {
		super(plugin.app, plugin);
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

		if (!Platform.isDesktop) return [profileRow(app), NO_BRIDGE];

		return [
			profileRow(app),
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

function withButton(
	text: string,
	action: () => unknown,
	{ isMain = false } = {},
): SettingDefinitionRender["render"] {
	return (setting) => {
		setting.addButton((button) => {
			button.setButtonText(text).onClick(() => attempt(action));
			if (isMain) button.setCta();
		});
	};
}
