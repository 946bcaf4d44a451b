import { concatBytes } from "../vault/bytes";
import type { IndexedNote, Scope } from "./indexed-note";
import type { Vocabulary } from "./vocabulary";

/** Raise the number whenever a note would be tokenised or stored differently. */
export const SHARD_FORMAT = "sparks-search 4";

/** An edit saves only its own shard again. */
const SHARDS = 32;

const WORDS_AT_ONCE = 512;

/** No word holds a control character, and JSON leaves this one as it is. */
const WORD_END = "\x7f";

/** A shard is this as a line of JSON, then each note's tokens as indexes into `words`. */
interface Header {
	/** One string, since a list of them takes several times as long to read. */
	readonly words: string;
	readonly notes: readonly (Omit<IndexedNote, "tokens"> & { readonly tokens: number })[];
}

export function shardsOf(scope: Scope): string[] {
	return Array.from({ length: SHARDS }, (_, number) => `search-${scope}-${number}`);
}

export function shardFor({ scope, path }: Pick<IndexedNote, "scope" | "path">): string {
	return `search-${scope}-${quickHash(path) % SHARDS}`;
}

export function quickHash(text: string): number {
	let hash = 0;

	for (let index = 0; index < text.length; index++)
		hash = (hash * 31 + text.charCodeAt(index)) % 2_147_483_647;

	return hash;
}

/** Each shard has its own words, so it stays true whatever another process saves beside it. */
export async function encodeShard(
	notes: readonly IndexedNote[],
	vocabulary: Vocabulary,
	pace: () => Promise<void>,
): Promise<Uint8Array> {
	const numbers = new Int32Array(vocabulary.size);
	const words = [""];
	const parts: Uint8Array[] = [];

	const enlist = (tokens: Int32Array): void => {
		for (let at = 0; at < tokens.length; at++) {
			const id = Math.abs(tokens[at] ?? 0);

			if (id > 0 && numbers[id] === 0) numbers[id] = words.push(vocabulary.at(id).text) - 1;
		}
	};

	for (const { tokens } of notes) {
		enlist(tokens);
		parts.push(new Uint8Array(renumber(tokens.slice(), numbers).buffer));
		await pace();
	}

	const header: Header = {
		words: words.join(WORD_END) + WORD_END,
		notes: notes.map((note) => ({ ...note, tokens: note.tokens.length })),
	};

	return concatBytes([new TextEncoder().encode(`${JSON.stringify(header)}\n`), ...parts]);
}

export async function decodeShard(
	bytes: Uint8Array,
	vocabulary: Vocabulary,
	pace: () => Promise<void>,
): Promise<IndexedNote[]> {
	const headerEnd = bytes.indexOf("\n".charCodeAt(0));
	const { words, notes } = JSON.parse(
		new TextDecoder().decode(bytes.subarray(0, headerEnd)),
	) as Header;
	// A copy, since the tokens may not be aligned where they lie.
	const codes = new Int32Array(new Uint8Array(bytes.subarray(headerEnd + 1)).buffer);
	const ids: number[] = [];
	let offset = 0;

	for (let start = 0; start < words.length;) {
		const end = words.indexOf(WORD_END, start);

		if (ids.push(vocabulary.intern(words, start, end)) % WORDS_AT_ONCE === 0) await pace();
		start = end + 1;
	}

	renumber(codes, new Int32Array(ids));

	return notes.map((note) => ({
		...note,
		tokens: codes.subarray(offset, (offset += note.tokens)),
	}));
}

/** In place, keeping each sign. A typed array's own `map` takes several times as long. */
function renumber(codes: Int32Array, numbers: Int32Array): Int32Array {
	for (let at = 0; at < codes.length; at++) {
		const code = codes[at] ?? 0;

		codes[at] = code < 0 ? -(numbers[-code] ?? 0) : (numbers[code] ?? 0);
	}

	return codes;
}
