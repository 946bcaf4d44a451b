import type { App, Setting, SettingDefinitionList } from "obsidian";
import type { ClientRecord } from "../bridge/bridge-store";
import type { BridgeSwitch } from "../bridge/bridge-switch";
import { ConfirmModal } from "../modals/confirm-modal";
import { copy } from "../notices";
import { ACCESS_NAMES, AddClientModal } from "./add-client-modal";
import { SetupModal } from "./setup-modal";

/** The agents that may use the bridge. `redraw` is called when one comes or goes. */
export function clientList(
	app: App,
	bridge: BridgeSwitch,
	redraw: () => void,
): SettingDefinitionList {
	const { store } = bridge;

	const add = (): void => {
		new AddClientModal(app, store, (client) => {
			redraw();
			new SetupModal(app, bridge, client).open();
		}).open();
	};

	return {
		type: "list",
		heading: "Clients",
		emptyState: "No clients yet. Add one for each agent, so that each has a token of its own.",
		addItem: { name: "Add client", action: add },
		items: store.settings.clients.map((client) => ({
			name: client.name,
			desc: store.tokenOf(client)
				? `${ACCESS_NAMES[client.access]} · ${client.toolSets.join(" and ")} tools`
				: "Its token is missing from this device’s keychain. Revoke it, and add it again.",
			aliases: ["token"],
			render: (setting) => addControls(setting, { app, bridge, client, redraw }),
		})),
	};
}

interface Row {
	readonly app: App;
	readonly bridge: BridgeSwitch;
	readonly client: ClientRecord;
	readonly redraw: () => void;
}

function addControls(setting: Setting, row: Row): void {
	const { app, bridge, client } = row;
	const token = bridge.store.tokenOf(client);

	if (token) {
		setting.addButton((button) => {
			button.setButtonText("Set up").onClick(() => new SetupModal(app, bridge, client).open());
		});
		setting.addButton((button) => {
			button.setButtonText("Copy token").onClick(() => copy(token, "the token"));
		});
	}

	setting.addButton((button) => {
		button.setButtonText("Revoke").setDestructive();
		button.onClick(() => confirmRevoke(row));
	});
}

function confirmRevoke({ app, bridge, client, redraw }: Row): void {
	new ConfirmModal(app, {
		title: `Revoke ${client.name}?`,
		text: "Its token stops working at once. What it wrote stays as it is.",
		verb: "Revoke",
		proceed() {
			bridge.store.revoke(client);
			redraw();
		},
	}).open();
}
