import { type Editor, type MarkdownFileInfo, type Plugin, TFile } from "obsidian";
import { attempt } from "../notices";
import type { Runtime } from "../runtime";
import { CaptureDesk } from "./desk";
import { LINK_ACTION, receiveLink } from "./from-link";
import type { Selected } from "./from-note";

/** People bind hotkeys to the ids, so an id never changes. The icons are for a phone's toolbar. */
const ON_SELECTION = [
	{ id: "capture-selection", name: "Capture selection", icon: "inbox", act: "captureSelection" },
	{ id: "note-for-agent", name: "Note for my agent", icon: "message-square", act: "remarkOn" },
] as const;

export function registerCapture(plugin: Plugin, runtime: Runtime): void {
	const { app } = plugin;
	const desk = plugin.addChild(new CaptureDesk(app, runtime));

	plugin.addCommand({
		id: "capture",
		name: "Quick capture",
		icon: "inbox",
		callback: () => desk.openTyped(),
	});

	plugin.registerObsidianProtocolHandler(LINK_ACTION, (data) =>
		attempt(() => receiveLink(desk, data)),
	);

	plugin.registerEvent(
		app.workspace.on("file-menu", (menu, file) => {
			if (!(file instanceof TFile)) return;

			const run = async (): Promise<void> => (await import("./from-note")).captureFile(desk, file);

			menu.addItem((item) =>
				item
					.setTitle("Capture to inbox")
					.setIcon("inbox")
					.onClick(() => attempt(run)),
			);
		}),
	);

	for (const action of ON_SELECTION) registerOnSelection(plugin, desk, action);
}

function registerOnSelection(
	plugin: Plugin,
	desk: CaptureDesk,
	{ id, name, icon, act }: (typeof ON_SELECTION)[number],
): void {
	const run = (editor: Editor, file: TFile): Promise<void> => {
		const selected = selectionOf(editor, file);

		return attempt(async () => (await import("./from-note"))[act](desk, selected));
	};

	plugin.addCommand({
		id,
		name,
		icon,
		editorCheckCallback(checking, editor, info) {
			const file = fileWithSelection(editor, info);
			if (file && !checking) void run(editor, file);

			return file !== undefined;
		},
	});

	plugin.registerEvent(
		plugin.app.workspace.on("editor-menu", (menu, editor, info) => {
			const file = fileWithSelection(editor, info);
			if (!file) return;

			menu.addItem((item) =>
				item
					.setTitle(name)
					.setIcon(icon)
					.onClick(() => run(editor, file)),
			);
		}),
	);
}

/** A card on a canvas has an editor and no file. */
function fileWithSelection(editor: Editor, { file }: MarkdownFileInfo): TFile | undefined {
	return file && editor.getSelection().trim() !== "" ? file : undefined;
}

function selectionOf(editor: Editor, { path }: TFile): Selected {
	const line = editor.getCursor("from").line + 1;

	return { path, note: editor.getValue(), text: editor.getSelection(), line };
}
