// What `host/editors.ts` and `host/person-edits.ts` rely on, so that no typing is lost.
import { encodeText } from "../../../markdown/text";
import { sameBytes } from "../../../vault/bytes";
import { asInEditor, openEditors, saveEditors } from "../../host/editors";
import { type Assumption, insist } from "../trial";

const TEXT = "One\r\nTwo\r\n";

export const unsavedTyping: Assumption = {
	id: "editor",
	title: "Typing is noticed, and can be saved before a write",

	async test(trial) {
		const { app } = trial;
		const file = await trial.scratch.create("editor @.md", TEXT);
		const earlier = app.workspace.getMostRecentLeaf();
		const leaf = app.workspace.getLeaf("tab");
		let wasNoticed = false;

		trial.register(() => {
			// An empty tab may be used instead of a new one, and closing it loses nothing.
			leaf.detach();
			if (earlier && earlier !== leaf) app.workspace.setActiveLeaf(earlier, { focus: false });
		});

		await leaf.openFile(file, { active: false, state: { mode: "source" } });

		const view = await trial.until(() => openEditors(app, file)[0], "The note did not open.");

		insist(view.editor.getValue() === asInEditor(TEXT), "The editor does not hold LF endings.");

		await saveEditors(app, file);
		insist(sameBytes(await trial.bytesOf(file), encodeText(TEXT)), "Opening a note rewrote it.");

		trial.registerEvent(
			app.workspace.on("editor-change", (_editor, info) => (wasNoticed ||= info.file === file)),
		);
		view.editor.replaceRange("Typed ", { line: 0, ch: 0 });
		await saveEditors(app, file);

		const saved = await app.vault.read(file);

		insist(asInEditor(saved) === "Typed One\nTwo\n", "Saving did not write what was typed.");
		await trial.until(() => wasNoticed, "No editor-change event came.");

		return `Saving ${saved.includes("\r") ? "keeps" : "drops"} carriage returns.`;
	},
};
