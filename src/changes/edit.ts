/** One file's part in a change. Undefined stands for no file. */
export interface Edit {
	readonly path: string;
	readonly before: Uint8Array | undefined;
	readonly after: Uint8Array | undefined;
}

/** Who made a change, and by doing what. */
export interface ChangeOrigin {
	readonly client: string;
	/** Such as `write` or `finalize`. */
	readonly action: string;
}

/** Edits that happen all together or not at all, written in the order given. */
export interface Change extends ChangeOrigin {
	readonly id: string;
	readonly time: number;
	/** Ties together the changes of one ingest. */
	readonly group?: string;
	readonly edits: readonly Edit[];
	/** Files that others wrote, and that belong in the same commit. */
	readonly adopted?: readonly string[];
	/** For an undo: the change that it takes back, and the files of it that this settles. */
	readonly undoes?: { readonly id: string; readonly paths: readonly string[] };
}

/** Throws to refuse an edit, and with it the whole change. */
export type Guard = (edit: Edit) => void | Promise<void>;
