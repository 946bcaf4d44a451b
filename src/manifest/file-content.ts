import { decodeText } from "../markdown/text";
import { sha256 } from "../vault/bytes";
import { messageOf } from "../vault/errors";
import type { FileEntry, Files } from "../vault/host";
import type { Role } from "../vault/layout";
import { describeSize, LIMITS } from "../vault/limits";
import { extensionOf, isNote } from "../vault/paths";

const TEXT_EXTENSIONS = new Set(
	"md markdown txt text html htm json jsonl csv tsv xml yaml yml toml eml srt vtt org rst tex log".split(
		" ",
	),
);

/** What reading a file gave. All but `problem` are absent for a file that was not read. */
export interface FileContent {
	readonly bytes?: Uint8Array;
	readonly hash?: string;
	readonly fingerprint?: string;
	/** Present for a text file that can be indexed. */
	readonly text?: string;
	readonly problem?: string;
	/** The disk refused, which may pass without the file changing. */
	readonly failed?: boolean;
}

export function isTextFile(path: string): boolean {
	return TEXT_EXTENSIONS.has(extensionOf(path));
}

export function sizeLimitFor(path: string, role: Role): number {
	// A day's archive takes in whatever the inbox held.
	if (role === "inbox" || role === "archive") return LIMITS.inboxBytes;

	return isNote(path) ? LIMITS.noteBytes : LIMITS.attachmentBytes;
}

/** Undefined when the file has gone. */
export async function readContent(
	files: Files,
	{ path, size, linked }: FileEntry,
	role: Role,
): Promise<FileContent | undefined> {
	if (linked || role === "ignored" || !(isNote(path) || role === "source")) return {};

	if (size > sizeLimitFor(path, role)) return tooLarge(path, size, role);

	try {
		const bytes = await files.read(path);

		return bytes && (await examine(path, role, bytes));
	} catch (error) {
		return { failed: true, problem: `cannot be read (${messageOf(error)}): check its permissions` };
	}
}

function tooLarge(path: string, size: number, role: Role): FileContent {
	const fingerprint = `size-${size}`;
	const limit = describeSize(sizeLimitFor(path, role));

	// A long video is an ordinary source, and nothing would be read from it anyway.
	if (!isTextFile(path)) return { fingerprint };

	return { fingerprint, problem: `is ${describeSize(size)}, over the limit of ${limit}: split it` };
}

async function examine(path: string, role: Role, bytes: Uint8Array): Promise<FileContent> {
	const hash = await sha256(bytes);

	if (!isTextFile(path)) return { bytes, hash, fingerprint: hash };

	const { text, encoding, bom } = decodeText(bytes);

	if (encoding !== "utf-8") {
		const found = encoding === "binary" ? "not text" : `saved as ${encoding}`;
		const problem = `is ${found}, which Obsidian garbles: save it as UTF-8`;

		return { bytes, hash, fingerprint: hash, problem: isNote(path) ? problem : undefined };
	}

	const variesByDevice = role === "source" && (bom || text.includes("\r\n"));
	const fingerprint = variesByDevice ? await sha256(text.replaceAll("\r\n", "\n")) : hash;

	return { bytes, hash, fingerprint, text };
}
