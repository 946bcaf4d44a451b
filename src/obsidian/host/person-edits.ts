import { type App, type Component, type TAbstractFile, TFile, TFolder } from "obsidian";
import { bodyOf } from "../../markdown/frontmatter";
import { parseNote } from "../../markdown/parse-note";
import { decodeText } from "../../markdown/text";
import { sameBytes } from "../../vault/bytes";
import type { Files, PersonEdit, PersonWatcher } from "../../vault/host";
import { Queue } from "../../vault/scheduling";
import { Listeners } from "../listeners";
import { asInEditor, openEditors } from "./editors";
import { Gestures } from "./gestures";

/** Typing goes on while a save is under way, so the text saved may be a few keys old. */
const REMEMBERED_TEXTS = 20;

type Bytes = Promise<Uint8Array | undefined>;

/**
 * Tells the person's edits from those of other programs, for which the Vault fires the same events.
 * Text is theirs if an editor held it before the disk did.
 */
export class PersonEdits implements PersonWatcher {
	readonly #app: App;
	readonly #files: Files;
	readonly #gestures: Gestures;
	readonly #listeners = new Listeners<[edit: PersonEdit]>();
	readonly #queue = new Queue();
	/** What each note's editor has held since the note was last written. */
	readonly #unsaved = new WeakMap<TFile, readonly string[]>();
	/** What the disk last held of a note that is open. */
	readonly #onDisk = new WeakMap<TFile, Bytes>();
	/** The notes whose links Obsidian may update after a rename, as they were then. */
	readonly #linking = new WeakMap<TFile, Bytes>();

	/** Listens for as long as `owner` is loaded. */
	constructor(app: App, owner: Component, files: Files) {
		const { vault, workspace } = app;

		this.#app = app;
		this.#files = files;
		this.#gestures = new Gestures(app, owner);

		for (const event of [
			workspace.on(
				"editor-change",
				(editor, { file }) => file && this.#typed(file, editor.getValue()),
			),
			vault.on("modify", (file) => file instanceof TFile && this.#modified(file)),
			vault.on("create", (file) => file instanceof TFile && this.#created(file)),
			vault.on("delete", (file) => this.#deleted(file)),
			vault.on("rename", (file, oldPath) => this.#renamed(file, oldPath)),
		]) {
			owner.registerEvent(event);
		}
	}

	watch(listener: (edit: PersonEdit) => void): () => void {
		return this.#listeners.add(listener);
	}

	settled(): Promise<void> {
		return this.#queue.drained();
	}

	#typed(file: TFile, text: string): void {
		this.#unsaved.set(file, [...(this.#unsaved.get(file) ?? []), text].slice(-REMEMBERED_TEXTS));

		if (!this.#onDisk.has(file)) this.#onDisk.set(file, this.#read(file.path));
	}

	/** An editor takes in another program's write only after this event, so it is asked at once. */
	#modified(file: TFile): void {
		const { path } = file;
		const shown = openEditors(this.#app, file).map((view) => asInEditor(view.getViewData()));
		const held = [...shown, ...(this.#unsaved.get(file) ?? [])];
		const isAimedAt = this.#gestures.wasAimedAt(path);
		const [earlier, linking] = [this.#onDisk.get(file), this.#linking.get(file)];

		this.#unsaved.delete(file);
		this.#onDisk.delete(file);

		if (held.length === 0 && !linking) return;

		const saved = this.#read(path);

		this.#onDisk.set(file, saved);

		this.#report(async () => {
			const [bytes, typedOver] = [await saved, await earlier];

			// One write can be announced twice, and by the second time the editor shows it.
			if (!bytes || sameBytes(bytes, typedOver)) return undefined;

			const text = textOf(bytes);

			if (held.includes(text)) return { path, bytes, typedOver };
			if (isAimedAt && shown.some((each) => bodyOf(each) === bodyOf(text))) return { path, bytes };

			const linked = await linking;

			if (linked && withoutLinks(textOf(linked)) === withoutLinks(text)) return { path, bytes };

			this.#linking.delete(file);

			return undefined;
		});
	}

	/** "New note" makes an empty file. Whatever goes into it later is typed. */
	#created({ path, stat }: TFile): void {
		if (stat.size === 0 && this.#gestures.isRecent)
			this.#report(() => ({ path, bytes: new Uint8Array() }));
	}

	#deleted(gone: TAbstractFile): void {
		for (const { path } of filesIn(gone)) {
			if (this.#gestures.wasAimedAt(path)) this.#report(() => ({ path, bytes: undefined }));
		}
	}

	/** Another program's rename arrives as a deletion and a creation, and so does one by Sparks. */
	#renamed(moved: TAbstractFile, oldPath: string): void {
		const { vault, metadataCache } = this.#app;

		if (!(moved instanceof TFile)) return;

		const { path } = moved;
		const saved = this.#read(path);

		for (const [holder, targets] of Object.entries(metadataCache.resolvedLinks)) {
			const file = targets[oldPath] || targets[path] ? vault.getFileByPath(holder) : null;

			if (file) this.#linking.set(file, this.#read(holder));
		}

		this.#report(() => ({ path: oldPath, bytes: undefined }));
		this.#report(() => saved.then((bytes) => bytes && { path, bytes }));
	}

	#report(examine: () => Promise<PersonEdit | undefined> | PersonEdit): void {
		void this.#queue.run(async () => {
			const edit = await examine();

			if (edit) this.#listeners.notify(edit);
		});
	}

	#read(path: string): Bytes {
		return this.#files.read(path).catch(() => undefined);
	}
}

function filesIn(entry: TAbstractFile): TAbstractFile[] {
	return entry instanceof TFolder ? entry.children.flatMap(filesIn) : [entry];
}

function textOf(bytes: Uint8Array): string {
	return asInEditor(decodeText(bytes).text);
}

function withoutLinks(text: string): string {
	const { links, propertyLinks } = parseNote(text);

	return [...links, ...propertyLinks].reduce(
		(rest, { original }) => rest.replace(original, ""),
		text,
	);
}
