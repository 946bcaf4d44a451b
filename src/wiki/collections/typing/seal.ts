/**
 * An item that is in a collection and should no longer be there was either generated from a source
 * that has since changed, or typed by the person. The seal tells which: it is a checksum of the
 * items as they were generated, followed by a mark for each line that only looks like one of them.
 * It stands in the note itself, so every device comes to the same answer.
 */

import { sha256 } from "../../../vault/bytes";
import { itemsAmong, rowsIn, type Row } from "./rows";

const SEAL_START = "<!-- sparks:seal ";
const SEAL = /^<!-- sparks:seal [\da-f ]*-->/m;
const CHECKSUM_DIGITS = 12;

/** Obsidian rewrites these when a source is renamed, which is nobody's typing. */
const ORIGIN_LINK = /(_\(via |^- noted in )\[\[[^[\]]*\]\]/g;

/** Holds the seal's place until the text is complete. */
export const BLANK_SEAL = `${SEAL_START}-->`;

export function isSeal(text: string): boolean {
	return text.startsWith(SEAL_START) && text.endsWith("-->");
}

export function sealIn(text: string): string | undefined {
	return SEAL.exec(text)?.[0];
}

export async function sealFor(rows: readonly Row[], typed: ReadonlySet<Row>): Promise<string> {
	const shaped = rowsIn(itemsAmong(rows));
	const checksum = await checksumOf(shaped.filter((row) => !typed.has(row)));
	const lookalikes = shaped.filter((row) => typed.has(row));
	const marks = new Set(await Promise.all(lookalikes.map((row) => checksumOf([row]))));

	return `${SEAL_START}${[checksum, ...marks].join(" ")} -->`;
}

/** Those of the strays that Sparks wrote. With a broken seal, none is known to be. */
export async function sealedAmong(
	strays: ReadonlySet<Row>,
	rows: readonly Row[],
	seal: string,
): Promise<Row[]> {
	const [checksum, ...marks] = seal.slice(SEAL_START.length, -"-->".length).trim().split(" ");
	const generated: Row[] = [];

	for (const row of rowsIn(itemsAmong(rows))) {
		const isLookalike =
			marks.length > 0 && strays.has(row) && marks.includes(await checksumOf([row]));

		if (!isLookalike) generated.push(row);
	}

	return (await checksumOf(generated)) === checksum
		? generated.filter((row) => strays.has(row))
		: [];
}

async function checksumOf(rows: readonly Row[]): Promise<string> {
	const lines = rows.map(({ text }) => text.trimEnd().replace(ORIGIN_LINK, "$1"));

	return (await sha256(lines.join("\n"))).slice(0, CHECKSUM_DIGITS);
}
