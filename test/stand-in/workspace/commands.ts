import type { Command } from "obsidian";
import type { Workspace } from "./workspace";

export class Commands {
	readonly byId = new Map<string, Command>();

	constructor(private readonly workspace: Workspace) {}

	/** What the palette offers now. */
	available(): Command[] {
		return [...this.byId.values()].filter((command) => this.#call(command, true));
	}

	run(command: Command): unknown {
		return this.#call(command, false);
	}

	#call(command: Command, checking: boolean): unknown {
		const view = this.workspace.activeEditor;
		const editing = [view?.editor, view] as [never, never];

		if (command.editorCheckCallback)
			return view && command.editorCheckCallback(checking, ...editing);
		if (command.editorCallback) return view && (checking || command.editorCallback(...editing));
		if (command.checkCallback) return command.checkCallback(checking);

		return checking || command.callback?.();
	}
}
