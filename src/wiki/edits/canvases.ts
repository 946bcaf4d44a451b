import * as z from "zod";
import { parseStored } from "../../changes/history/stored-edit";
import { parseNote } from "../../markdown/parse-note";
import { LIMITS } from "../../vault/limits";
import { splitLink } from "../../vault/link-resolver";
import { extensionOf } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import type { Wiki } from "../wiki";
import { syntaxOf, type Link } from "./link-targets";

/** The parts of a JSON Canvas node that can name a file. One odd node must not hide the others. */
const NODE = z
	.object({ file: z.string(), background: z.string(), text: z.string() })
	.partial()
	.catch({});

const CANVAS = z.object({ nodes: z.array(NODE) });

/**
 * The canvases that show a file which is gone from this path, or hold a link that `isBroken`.
 * The manifest has none of their links, so this reads them. Sparks never rewrites one.
 */
export async function canvasesMissing(
	wiki: Wiki,
	path: string,
	isBroken: (link: Link) => boolean,
): Promise<string[]> {
	const pace = pacer(wiki.host.clock);
	const found: string[] = [];

	for (const holder of readableCanvases(wiki)) {
		const misses = ({ file, background, text }: z.output<typeof NODE>): boolean =>
			[file, background].some((shown) => shown?.normalize("NFC") === path) ||
			(text !== undefined && linksIn(text, holder).some(isBroken));

		// One that cannot be read must not fail a change that has been made.
		const bytes = await readUnlessLinked(wiki, holder).catch(() => undefined);

		if (parseStored(CANVAS, bytes)?.nodes.some(misses)) found.push(holder);
		await pace();
	}

	return found;
}

function readableCanvases({ manifest }: Wiki): string[] {
	return manifest.files
		.all()
		.filter(({ path }) => extensionOf(path) === "canvas")
		.filter(({ role, size }) => role !== "ignored" && size <= LIMITS.noteBytes)
		.map(({ path }) => path);
}

/** A symbolic link may lead out of the vault. */
async function readUnlessLinked({ host }: Wiki, path: string): Promise<Uint8Array | undefined> {
	return (await host.files.locate(path)) === path ? host.files.read(path) : undefined;
}

function linksIn(text: string, holder: string): Link[] {
	return parseNote(text)
		.links.map(({ link, original }) => ({
			target: splitLink(link).path,
			syntax: syntaxOf(original),
			holder,
		}))
		.filter(({ target }) => target !== "");
}
