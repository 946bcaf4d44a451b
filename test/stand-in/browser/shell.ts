import type { Command } from "obsidian";
import type { App } from "../app";
import type { RunningApp } from "../running-app";
import { addIconButton } from "../ui/icons";
import { FuzzySuggestModal } from "../ui/suggest-modal";
import { FileList } from "./file-list";
import { showTooltips } from "./tooltips";

class CommandPalette extends FuzzySuggestModal<Command> {
	constructor(app: App) {
		super(app);
		this.setPlaceholder("Select a command...");
		this.setInstructions([
			{ command: "↑↓", purpose: "to navigate" },
			{ command: "↵", purpose: "to use" },
			{ command: "esc", purpose: "to dismiss" },
		]);
	}

	getItems(): Command[] {
		return this.app.palette.available();
	}

	getItemText(command: Command): string {
		return command.name;
	}

	onChooseItem(command: Command): unknown {
		return this.app.palette.run(command);
	}
}

/** Adds what a person needs to get around: hotkeys, ribbon buttons and a list of files. */
export async function addShell(standIn: RunningApp, isPhone: boolean): Promise<void> {
	const { app } = standIn;
	const { workspace, frame } = app;
	const openPalette = () => new CommandPalette(app).open();
	const openSettings = () => standIn.openSettings();

	const addButton = (icon: string, label: string, act: () => unknown) =>
		addIconButton(frame.ribbonEl, "side-dock-ribbon-action", icon, label, act);
	addButton("panel-left", "Toggle left sidebar", () => workspace.leftSplit.toggle());
	addButton("panel-right", "Toggle right sidebar", () => workspace.rightSplit.toggle());
	addButton("terminal", "Open command palette", openPalette);
	addButton("sun-moon", "Switch between light and dark", () => switchTheme(app)).addClass(
		"mod-end",
	);
	addButton("settings", "Open settings", openSettings).addClass("mod-last");

	app.scope.register(["Mod"], "p", () => (openPalette(), false));
	app.scope.register(["Mod"], ",", () => (openSettings(), false));
	app.scope.register(["Mod"], "s", () => (void workspace.activeEditor?.save(), false));

	document.body.createDiv({ cls: "stand-in-label", text: "Stand-in, not the real Obsidian" });
	showTooltips();

	workspace.viewCreators.set("file-explorer", (leaf) => new FileList(leaf));
	await workspace.ensureSideLeaf("file-explorer", "left", { reveal: !isPhone });

	// On a phone the sidebars are drawers, which close when a note takes over.
	if (!isPhone) return;
	workspace.rootSplit.el.addEventListener("focusin", () => {
		workspace.leftSplit.collapse();
		workspace.rightSplit.collapse();
	});
}

function switchTheme(app: App): void {
	document.body.classList.toggle("theme-light");
	document.body.classList.toggle("theme-dark");
	app.workspace.trigger("css-change");
}
