import { sketchOf, type TextSketch } from "../markdown/text-sketch";
import { stemOf } from "../vault/paths";
import type { Database } from "./database";
import { looseName } from "./loose-names";

/** A signature that more pages share than this is a convention or a template, not one subject. */
export const CROWD = 8;

const ARTICLE = /^(?:the|an) /;
const UMLAUTS: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue" };

/** A `family` is a name without its numbers and signs, and with its words in any order. */
export type SignatureKind = "name" | "alias" | "family" | "text";

/** What a page can be found by, among the pages that may be about the same thing. */
export interface Signatures {
	readonly keys: ReadonlyMap<string, SignatureKind>;
	readonly sketch: TextSketch | undefined;
}

export function signaturesOf(
	{ path, text }: { path: string; text: string },
	title: string,
	aliases: readonly string[],
): Signatures {
	const names = [...new Set([stemOf(path), title])];
	const sketch = sketchOf(text, title);
	const keys = new Map<string, SignatureKind>();

	for (const family of names.map(familyOf)) if (family) keys.set(`~${family}`, "family");
	for (const form of aliases.flatMap(formsOf)) keys.set(form, "alias");
	for (const form of names.flatMap(formsOf)) keys.set(form, "name");
	for (const band of sketch?.bands ?? []) keys.set(`=${(band >>> 0).toString(36)}`, "text");

	return { keys, sketch };
}

/** Two spellings of one name have a form in common. An umlaut is spelt out, or loses its dots. */
export function formsOf(name: string): string[] {
	const bare = name.normalize().toLowerCase().replace(ARTICLE, "");
	const spelt = bare.replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter);

	return [...new Set([bare, spelt])].map((each) => looseName(each).form).filter(Boolean);
}

/** The pages with this one's name or text. A crowd is left out, if it is one without this page too. */
export function lookalikesOf(db: Database, file: number): number[] {
	return db.values<number>(
		`SELECT other.file FROM signatures own CROSS JOIN signatures other USING (key)
		WHERE own.file = ? AND own.kind IN ('name', 'text') AND NOT EXISTS (
			SELECT 1 FROM signatures WHERE key = own.key AND kind = own.kind LIMIT 1 OFFSET ${CROWD + 1}
		) AND other.kind = own.kind`,
		file,
	);
}

/**
 * For a page whose signatures are new. One other page for each signature is enough: had it any
 * more, all are marked already.
 */
export function markSharers(db: Database, file: number): void {
	const others = db.values<number>(
		`SELECT (
			SELECT file FROM signatures WHERE key = own.key AND kind = own.kind AND file <> own.file
		) AS other
		FROM signatures own WHERE own.file = ? AND own.kind IN ('name', 'text') AND other IS NOT NULL`,
		file,
	);

	const sharers = others.length > 0 ? [file, ...others] : [];

	for (const sharer of sharers) db.insert("sharers", [[sharer]]);
}

function familyOf(name: string): string {
	const words = name.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

	return words
		.map((word) => looseName(word).form)
		.sort()
		.join(" ");
}
