import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { isFields, parseJson, type Fields } from "../../memory/sessions/json-values";
import { targetAt } from "../../node/disk-paths";
import { SparksError } from "../../vault/errors";

/** How each kind of compressed file starts, by the command that unpacks it. */
const COMPRESSED = { "zstd -d": "28b52ffd", gunzip: "1f8b", unxz: "fd377a58", unzip: "504b0304" };

const LINE_FEED = 0x0a;

/** A line longer than this is some embedded file, and is not worth the memory. */
const LONGEST_LINE_BYTES = 64 * 1024 * 1024;

/** Reads a line at a time. One that is not a JSON object, such as a cut last one, is undefined. */
export async function* jsonLinesOf(file: string): AsyncGenerator<Fields | undefined> {
	await checkReadable(file);

	for await (const line of linesOf(file)) {
		const text = line?.toString().trim();
		const value = text && parseJson(text);

		if (text !== "") yield isFields(value) ? value : undefined;
	}
}

async function checkReadable(file: string): Promise<void> {
	const stats = targetAt(file);

	if (!stats) throw new SparksError("not_found", `There is no file ${file}. Check the path.`);
	if (!stats.isFile())
		throw new SparksError("invalid_input", `${file} is not a file. Name a .jsonl transcript.`);

	const handle = await open(file);
	const { buffer } = await handle.read(Buffer.alloc(4)).finally(() => handle.close());
	const [command] =
		Object.entries(COMPRESSED).find(([, start]) => buffer.toString("hex").startsWith(start)) ?? [];

	if (command) {
		throw new SparksError(
			"unsupported_encoding",
			`${file} is compressed. Unpack a copy with "${command}", and import that.`,
		);
	}
}

/** Not `readline`, which has no limit, and in later versions of Node also splits at U+2028. */
async function* linesOf(file: string): AsyncGenerator<Buffer | undefined> {
	let pieces: Buffer[] = [];
	let length = 0;

	const add = (piece: Buffer): void => {
		length += piece.length;
		if (length <= LONGEST_LINE_BYTES) pieces.push(piece);
	};

	const take = (): Buffer | undefined => {
		const line = length <= LONGEST_LINE_BYTES ? Buffer.concat(pieces) : undefined;

		[pieces, length] = [[], 0];

		return line;
	};

	for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
		let start = 0;

		for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
			add(chunk.subarray(start, end));
			yield take();
			start = end + 1;
		}

		add(chunk.subarray(start));
	}

	yield take();
}
