import type { App, Setting, SettingDefinitionList } from "obsidian";
import type { BridgeStore, ClientRecord } from "../bridge/bridge-store";
import { openSetup } from "../connect/open-connect";
import { lastUseOf, limitsOf } from "../connect/wording";
import { ConfirmModal } from "../modals/confirm-modal";
import { LimitsModal } from "./limits-modal";

/** The agents that may use the bridge. */
export function clientList(app: App, store: BridgeStore): SettingDefinitionList {
	return {
		type: "list",
		heading: "Agents with a token",
		emptyState: "None yet. Each agent that you connect gets a token of its own.",
		items: store.settings.clients.map((client) => ({
			name: client.name,
			aliases: ["token", "client", "revoke", "read only"],
			render: (setting) => renderRow(setting, app, store, client),
		})),
	};
}

/** The row follows its client by itself, since redrawing the whole tab would take the focus away. */
function renderRow(
	setting: Setting,
	app: App,
	store: BridgeStore,
	first: ClientRecord,
): () => void {
	const current = (): ClientRecord => store.client(first.id) ?? first;
	const describe = (): void => void setting.setDesc(descriptionOf(store, current()));

	const addButton = (text: string, action: () => void): void => {
		setting.addButton((button) => {
			button.setButtonText(text).onClick(action);
			button.buttonEl.setAttr("aria-label", `${text} ${first.name}`);
		});
	};

	if (store.tokenOf(first)) {
		addButton("Set up", () => openSetup(app, current()));
		addButton("Edit", () => new LimitsModal(app, store, current()).open());
	}

	addButton("Revoke", () => confirmRevoke(app, store, current()));
	describe();

	return store.changes.add(describe);
}

function descriptionOf(store: BridgeStore, client: ClientRecord): string {
	return store.tokenOf(client)
		? `${limitsOf(client)} · ${lastUseOf(client.lastUsed)}`
		: "Its token is missing from this device’s keychain. Revoke it, and connect it again.";
}

function confirmRevoke(app: App, store: BridgeStore, client: ClientRecord): void {
	new ConfirmModal(app, {
		title: `Revoke ${client.name}?`,
		text: "Its token stops working at once. What it wrote stays as it is.",
		verb: "Revoke",
		proceed: () => store.revoke(client),
	}).open();
}
