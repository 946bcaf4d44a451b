import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Annotation, ChangeSet, Compartment, EditorState, StateField } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, type ViewUpdate } from "@codemirror/view";
import { debounceOn } from "../core/debounce";
import { notInStandIn, unimplemented } from "../core/unimplemented";
import type { TFile } from "../files/file";
import { resolveSubpath } from "../metadata/subpath";
import { Menu } from "../ui/menu";
import { noticeIn } from "../ui/notice";
import { Editor } from "./editor";
import { ItemView } from "./view";

const AUTOSAVE_MS = 2000;

const fromDisk = Annotation.define<boolean>();
const pluginExtensions = new Compartment();

export const editorInfoField = StateField.define<MarkdownView | null>({
	create: () => null,
	update: (view) => view,
});
export const editorLivePreviewField = StateField.define({
	create: () => false,
	update: (value) => value,
});

export abstract class FileView extends ItemView {
	file: TFile | null = null;
	override navigation = true;

	getDisplayText(): string {
		return this.file?.basename ?? "No file";
	}

	override getState(): Record<string, unknown> {
		return { file: this.file?.path };
	}

	override async setState(state: { file?: string }): Promise<void> {
		const file = this.app.vault.getFileByPath(state.file ?? "");
		if (file === this.file) return;

		if (this.file) await this.onUnloadFile(this.file);
		this.file = file;
		if (file) await this.onLoadFile(file);
	}

	override async onClose(): Promise<void> {
		if (this.file) await this.onUnloadFile(this.file);
	}

	async onLoadFile(_file: TFile): Promise<void> {}

	async onUnloadFile(_file: TFile): Promise<void> {}
}

unimplemented(FileView, "allowNoFile onRename canAcceptExtension");

export abstract class TextFileView extends FileView {
	/** The text as it was last loaded or saved. */
	data = "";
	requestSave = debounceOn(this.app.frame.timers)(() => this.save(), AUTOSAVE_MS);

	save(): Promise<void> {
		return notInStandIn("A plugin's own kind of TextFileView");
	}
}

/** Source mode only. Typed text reaches the disk two seconds later, or on `save`. */
export class MarkdownView extends TextFileView {
	readonly #cm = new EditorView({
		parent: this.contentEl.createDiv("markdown-source-view mod-cm6"),
	});
	editor = new Editor(this.#cm);
	/** The edits that lead from `data` to the buffer. */
	#unsaved = ChangeSet.empty(0);

	override onload(): void {
		const { vault, workspace } = this.app;

		this.registerEvent(
			vault.on("modify", (file: TFile) => file === this.file && this.#takeInDisk(file)),
		);
		this.registerEvent(
			workspace.on("editor-options", () =>
				this.#cm.dispatch({
					effects: pluginExtensions.reconfigure([...workspace.editorExtensions]),
				}),
			),
		);
		this.registerDomEvent(this.#cm.contentDOM, "contextmenu", (event) => this.#showMenu(event));
		this.register(() => this.#cm.destroy());
	}

	getViewType(): string {
		return "markdown";
	}

	getMode(): string {
		return "source";
	}

	getViewData(): string {
		return this.editor.getValue();
	}

	override async onLoadFile(file: TFile): Promise<void> {
		const extensions = [
			history(),
			keymap.of([...defaultKeymap, ...historyKeymap]),
			highlightActiveLine(),
			EditorView.lineWrapping,
			EditorView.updateListener.of((update) => this.#edited(update)),
			editorInfoField.init(() => this),
			editorLivePreviewField,
			pluginExtensions.of([...this.app.workspace.editorExtensions]),
		];

		this.#cm.setState(EditorState.create({ doc: await this.app.vault.read(file), extensions }));
		this.#markSaved();
	}

	override onUnloadFile(): Promise<void> {
		return this.save();
	}

	override async save(): Promise<void> {
		this.requestSave.cancel();
		if (this.#unsaved.empty || !this.file?.parent) return;

		this.#markSaved();
		await this.app.vault.modify(this.file, this.data);
	}

	override setEphemeralState(state: {
		line?: number;
		subpath?: string;
		cursor?: { from: never; to?: never };
	}): void {
		const cache = this.file && this.app.metadataCache.getFileCache(this.file);
		const line =
			state.line ??
			(cache && state.subpath ? resolveSubpath(cache, state.subpath)?.start.line : undefined);

		if (state.cursor) this.editor.setSelection(state.cursor.from, state.cursor.to);
		else if (line !== undefined) this.editor.setCursor(line);
	}

	/** It holds only what plugins add. */
	#showMenu(event: MouseEvent): void {
		const { frame, workspace } = this.app;
		const menu = new (class extends Menu {
			static override frame = frame;
		})();

		event.preventDefault();
		workspace.trigger("editor-menu", menu, this.editor, this);
		menu.showAtMouseEvent(event);
	}

	#markSaved(): void {
		this.data = this.getViewData();
		this.#unsaved = ChangeSet.empty(this.data.length);
	}

	#edited({ docChanged, changes, transactions }: ViewUpdate): void {
		if (!docChanged || transactions.some((transaction) => transaction.annotation(fromDisk))) return;

		this.#unsaved = this.#unsaved.compose(changes);
		this.requestSave();
		this.app.workspace.trigger("editor-change", this.editor, this);
		this.app.workspace.trigger("quick-preview", this.file, this.getViewData());
	}

	/** A write that lands while there is unsaved text is merged with it, and the user is told. */
	async #takeInDisk(file: TFile): Promise<void> {
		const known = this.data;
		const text = (await this.app.vault.read(file).catch(() => known)).replace(/\r\n?/g, "\n");
		if (file !== this.file || text === this.data) return;
		if (known !== this.data) return this.#takeInDisk(file);

		const theirs = difference(this.data, text);
		const mine = this.#unsaved;
		this.data = text;
		this.#unsaved = mine.map(theirs);
		this.#cm.dispatch({ changes: theirs.map(mine, true), annotations: fromDisk.of(true) });

		if (mine.empty) return;
		new (noticeIn(this.app.frame))(
			`"${file.path}" has been modified externally, merging changes automatically.`,
		);
	}
}

unimplemented(MarkdownView, "previewMode currentMode hoverPopover clear setViewData showSearch");

/** The one replacement that turns a text into another. */
function difference(before: string, after: string): ChangeSet {
	const shorter = Math.min(before.length, after.length);
	let head = 0;
	let tail = 0;

	while (head < shorter && before[head] === after[head]) head++;
	while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

	return ChangeSet.of(
		{ from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) },
		before.length,
	);
}
