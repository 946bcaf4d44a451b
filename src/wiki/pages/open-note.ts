import { locateInVault, readBounded } from "../../changes/draft";
import { decodeText } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";
import { resolveLink } from "../../vault/link-resolver";
import { checkPath, extensionOf } from "../../vault/paths";
import { withEntries } from "../ingest/archiving";
import type { Wiki } from "../wiki";
import { checkFileSize } from "./file-size";
import { checkReachable, findFile, notFound, parseAddress, type Address } from "./find-file";

const REVISION_LENGTH = 16;

export interface OpenedNote extends Address {
	/** Undefined for a file that holds none. */
	readonly text: string | undefined;
	/** Only for a PDF, whose text `sourceText` extracts. */
	readonly pdfBytes?: Uint8Array;
	readonly revision: string;
	readonly size: number;
}

export async function revisionOf(bytes: Uint8Array | string): Promise<string> {
	return (await sha256(bytes)).slice(0, REVISION_LENGTH);
}

/** Reads a file afresh, by path or link text. A prepared entry is read as if it were archived. */
export async function openNote(wiki: Wiki, given: string): Promise<OpenedNote> {
	const { path: named, subpath } = parseAddress(wiki, given);

	await locateInVault(wiki.host.files, named);
	await wiki.tracker.catchUp([named, `${named}.md`]);

	return (
		(await openPromised(wiki, named, subpath)) ??
		openFile(wiki, findFile(wiki, given).path, subpath)
	);
}

async function openFile(wiki: Wiki, listed: string, subpath: string): Promise<OpenedNote> {
	const path = checkPath(await locateInVault(wiki.host.files, listed));

	checkReachable(wiki, path);
	await checkFileSize(wiki, path, "It has to be split before it can be read.");

	const bytes = await readBounded(wiki.host.files, path);

	if (!bytes) throw notFound(wiki, path);

	const file = { path, subpath, revision: await revisionOf(bytes), size: bytes.length };

	// By its name, since its first bytes can pass for text.
	if (extensionOf(path) === "pdf") return { ...file, text: undefined, pdfBytes: bytes };

	const { text, encoding } = decodeText(bytes);

	return { ...file, text: encoding === "binary" ? undefined : text };
}

async function openPromised(
	wiki: Wiki,
	named: string,
	subpath: string,
): Promise<OpenedNote | undefined> {
	const entries = (await wiki.ingests.peek()).open?.entries ?? [];
	const cited = entries.find(({ id }) => id === subpath);

	// A bare date may just as well be the name of a page.
	const path =
		cited || named.includes("/")
			? resolveLink(named, "", [...new Set(entries.map(({ archive }) => archive))])
			: undefined;

	if (path === undefined) return undefined;

	const existing = wiki.manifest.files.get(path) && (await openFile(wiki, path, "")).text;
	const text = withEntries(existing, path, entries);

	return { path, subpath, text, revision: await revisionOf(text), size: text.length };
}
