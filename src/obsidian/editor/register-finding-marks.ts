import type { Extension } from "@codemirror/state";
import { Notice, type Plugin } from "obsidian";
import { attempt } from "../notices";
import { preferencesOf } from "../preferences";
import type { Runtime } from "../runtime";
import type { FindingCommand, FindingMarks } from "./finding-marks";

/** People bind hotkeys to the ids, so an id never changes. */
const COMMANDS: readonly { id: string; name: string; icon: string; does: FindingCommand }[] = [
	{ id: "next-finding", name: "Go to the next finding", icon: "chevron-down", does: "next" },
	{
		id: "previous-finding",
		name: "Go to the previous finding",
		icon: "chevron-up",
		does: "previous",
	},
	{ id: "fix-finding", name: "Fix the finding at the cursor", icon: "wrench", does: "fix" },
	{
		id: "ignore-finding",
		name: "Ignore the finding at the cursor",
		icon: "eye-off",
		does: "ignore",
	},
	{
		id: "show-page-findings",
		name: "Go to the findings above this page",
		icon: "list-checks",
		does: "list",
	},
];

/** Editors are given the marks once the engine is up, and for as long as the person wants them. */
export function registerFindingMarks(plugin: Plugin, runtime: Runtime): void {
	const { app } = plugin;
	const preferences = preferencesOf(plugin);
	const extensions: Extension[] = [];
	let marks: FindingMarks | undefined;
	let isUnloaded = false;

	const followPreference = (): void => {
		const wanted = marks && preferences.values.marks ? [marks.extension] : [];
		if (isUnloaded || wanted.length === extensions.length) return;

		extensions.splice(0, extensions.length, ...wanted);
		app.workspace.updateOptions();
	};

	const start = async (): Promise<void> => {
		// The runtime tells the person of a failure. The next note that is opened tries again.
		const session = await runtime.session().catch(() => undefined);
		if (!session) return;

		const { FindingMarks } = await import("./finding-marks");

		await preferences.loaded;
		marks ??= new FindingMarks({ app, ...session });
		followPreference();
	};

	plugin.registerEditorExtension(extensions);
	plugin.register(preferences.changes.add(followPreference));
	plugin.register(() => (isUnloaded = true));
	plugin.registerEvent(app.workspace.on("file-open", () => marks ?? attempt(start)));
	plugin.registerEvent(
		app.workspace.on("editor-menu", (menu, editor) => marks?.addToMenu(menu, editor)),
	);

	addCommands(plugin, () => (extensions.length > 0 ? marks : undefined));
	void attempt(start);
}

function addCommands(plugin: Plugin, shown: () => FindingMarks | undefined): void {
	for (const { does, ...command } of COMMANDS) {
		plugin.addCommand({
			...command,
			editorCheckCallback(checking, editor) {
				const marks = shown();
				if (marks && !checking) void attempt(() => marks.perform(does, editor));

				return marks !== undefined;
			},
		});
	}

	plugin.addCommand({
		id: "toggle-marks",
		name: "Toggle findings in the editor",
		callback: () => attempt(() => toggle(plugin)),
	});
}

async function toggle(plugin: Plugin): Promise<void> {
	const preferences = preferencesOf(plugin);

	await preferences.loaded;
	await preferences.change({ marks: !preferences.values.marks });

	new Notice(`Findings are ${preferences.values.marks ? "marked" : "hidden"} in the editor.`);
}
