import type { NoteMetadata } from "../markdown/metadata";
import type { WorkBoard } from "./work";

/**
 * All that the engine knows of the world. Obsidian is one host, and a plain folder is the other.
 *
 * A path is always relative to the vault, separated by `/`, and in Unicode form NFC, whatever form
 * the disk uses. The vault's root is the empty path.
 */
export interface Host {
	readonly kind: "obsidian" | "folder";
	readonly vault: VaultIdentity;
	/** Names this device's own folder under `.sparks/`. Both hosts on one machine share it. */
	readonly deviceId: string;
	readonly files: Files;
	readonly metadata: MetadataSource;
	readonly cache: Cache;
	readonly clock: Clock;
	readonly lock: Lock;
	/** Absent when nothing reports changes, in which case every call sweeps the vault first. */
	readonly watcher?: Watcher;
	/** Absent where nothing tells the person's own edits from another program's. */
	readonly person?: PersonWatcher;
	/** Absent where no program can be run, as on a phone. */
	readonly git?: Git;
	/** Without it, a PDF is a file that has no text. */
	readonly pdf?: PdfReader;
	/** Absent where nobody is shown the progress of long work. */
	readonly work?: WorkBoard;
}

export interface VaultIdentity {
	readonly name: string;
	/** The absolute path, or the name where there is none, as on a phone. */
	readonly root: string;
}

export interface FileEntry {
	readonly path: string;
	readonly size: number;
	/** Whole milliseconds since the epoch. */
	readonly mtime: number;
	/** Reached through a symbolic link. Such a file can be linked to, but is never indexed. */
	readonly linked?: boolean;
}

/** Any method rejects with the system's own error when the disk fails. */
export interface Files {
	/**
	 * Every file beneath a folder, as the disk has it now. Below that folder it leaves out names
	 * that start with a dot, and the rest of `isHidden`. A missing folder is empty. It yields to the event
	 * loop as it goes.
	 */
	list(folder: string): Promise<FileEntry[]>;

	/** What the listings had to leave out, because the system would not let us look at it. */
	unreadable?(): readonly string[];

	/** What is at the path now, which may be in a dot-folder. */
	stat(path: string): Promise<FileEntry | "folder" | undefined>;

	/**
	 * Where a path really leads, with symbolic links followed and in the disk's own letter case. The
	 * part that does not exist yet is kept as given. Undefined when it leads out of the vault.
	 */
	locate(path: string): Promise<string | undefined>;

	/** The exact bytes, or undefined when there is no such file. */
	read(path: string): Promise<Uint8Array | undefined>;

	/**
	 * Makes the file hold `next`, provided that it holds `expected`; otherwise it answers false and
	 * touches nothing. Undefined stands for no file, so this also creates (with parent folders) and
	 * deletes. It works in dot-folders too.
	 */
	replace(
		path: string,
		expected: Uint8Array | undefined,
		next: Uint8Array | undefined,
	): Promise<boolean>;

	/** Adds to the end of one of Sparks' own files, creating it and its folders if need be. */
	append(path: string, bytes: Uint8Array): Promise<void>;

	/** Makes the folder and its parents, unless they exist. */
	makeFolder(path: string): Promise<void>;

	/** Writes out whatever has been typed into an open editor and is not on the disk yet. */
	saveEditors(): Promise<void>;
}

export interface MetadataSource {
	/**
	 * The metadata of exactly this text. It is `provisional` when the host's own index has not
	 * reached that text; the watcher then reports the path again once it has.
	 */
	of(path: string, text: string): { metadata: NoteMetadata; provisional: boolean };

	/** How many notes the host's own index has yet to read. */
	pending(): number;
}

export interface Watcher {
	/**
	 * Reports a file or folder that may have appeared, changed or gone, until the returned function
	 * is called. A rename reports both paths. The empty path means that anything may have changed.
	 */
	watch(listener: (path: string) => void): () => void;
}

/** Something that the person did to a file in the app, and that is on the disk by now. */
export interface PersonEdit {
	readonly path: string;
	/** Undefined when they deleted it, or moved it away. */
	readonly bytes: Uint8Array | undefined;
	/** For typing: what the file held beneath it. */
	readonly typedOver?: Uint8Array;
}

export interface PersonWatcher {
	/** Reports each edit, in order, until the returned function is called. */
	watch(listener: (edit: PersonEdit) => void): () => void;
	/** Resolves once every edit that has reached the disk has been reported. */
	settled(): Promise<void>;
}

/** Bytes kept on this device only. Anything here can be made again, so callers outlive a failure. */
export interface Cache {
	/** The bytes are the caller's own, to change if it likes. */
	get(keys: readonly string[]): Promise<(Uint8Array | undefined)[]>;
	/** Each value is stored whole or not at all. Keys are lower-case letters, digits and dashes. */
	put(entries: ReadonlyMap<string, Uint8Array>): Promise<void>;
	delete(keys: readonly string[]): Promise<void>;
	keys(): Promise<string[]>;
}

export interface Clock {
	/** Milliseconds since the epoch. */
	now(): number;
	/** Minutes that local time is ahead of UTC at that moment. */
	utcOffset(time: number): number;
	/** Fractional milliseconds that never run backwards, for measuring. */
	elapsed(): number;
	/** Runs the callback later, unless the returned function is called first. */
	after(milliseconds: number, callback: () => void): () => void;
	/** Lets input and painting through. Not a timer, since a hidden window slows those to 1 Hz. */
	pause(): Promise<void>;
}

/** Keeps out every other writer on this machine, for the length of one change. */
export interface Lock {
	/** Rejects with `busy` after waiting too long. */
	acquire(): Promise<HeldLock>;
}

export interface HeldLock {
	/** Renews the lock, or rejects with `busy` if it expired and another writer took it. */
	confirm(): Promise<void>;
	/** Never rejects. */
	release(): Promise<void>;
}

/** The system's git, on the repository that holds the vault. A rejection says why, and what to do. */
export interface Git {
	/** An `empty` one has no commit yet. One that ignores the whole vault counts as `none`. */
	repository(): Promise<"no-git" | "none" | "empty" | "present">;

	/** Makes the vault's folder a repository. */
	create(): Promise<void>;

	/** Runs a task while no other process of Sparks commits. It holds up no write. */
	exclusively<T>(task: () => Promise<T>): Promise<T>;

	/**
	 * Commits these files as they are now, and nothing else. Answers with the abbreviated hash, or
	 * undefined when each of them is unchanged or ignored. The signal stops git and its hooks.
	 */
	commit(
		paths: readonly string[],
		message: string,
		signal?: AbortSignal,
	): Promise<string | undefined>;

	/** The abbreviated hash of the latest commit that changed a file. */
	lastCommitOf(path: string): Promise<string | undefined>;
}

/** The text layer of a PDF. It never runs a document's scripts, or fetches what one refers to. */
export interface PdfReader {
	/** Rejects only when the reader itself is out of order. */
	read(request: PdfRequest): Promise<PdfOutcome>;
}

export interface PdfRequest {
	readonly bytes: Uint8Array;
	/** Called for each page in order, with undefined for one that is damaged. */
	readonly onPage: (runs: readonly TextRun[] | undefined) => void;
	/** Ends the work. The answer then means nothing, and may never come. */
	readonly signal?: AbortSignal;
}

export type PdfOutcome = "read" | "encrypted" | "damaged";

/** Text that a page draws in one place and font, as pdf.js describes it. */
export interface TextRun {
	readonly str: string;
	/** `ltr`, `rtl` or `ttb`. */
	readonly dir: string;
	/** A PDF matrix: scale and rotation, then x and y from the bottom left. */
	readonly transform: readonly number[];
	readonly width: number;
	readonly height: number;
}
