import { sha256 } from "../../vault/bytes";
import { messageOf, SparksError } from "../../vault/errors";
import type { PdfReader } from "../../vault/host";
import { Queue } from "../../vault/scheduling";
import { SealedCache } from "../../vault/sealed-cache";
import type { Wiki } from "../wiki";
import { extractText, type PdfText } from "./extract";

const PREFIX = "pdf-";

/** Raise the version whenever the same file would give other text. */
const FORMAT = "sparks-pdf 1";

/** One file at a time bounds the memory in use, and lets a repeated call find the first one's work. */
const queues = new WeakMap<PdfReader, Queue>();

/** A PDF's text, kept on the device under the hash of its bytes. */
export async function pdfTextOf(
	wiki: Wiki,
	reader: PdfReader,
	bytes: Uint8Array,
): Promise<PdfText> {
	const cache = new SealedCache(wiki.host.cache, FORMAT);
	const key = PREFIX + (await sha256(bytes));
	const queue = queues.get(reader) ?? new Queue();

	const saved = async (): Promise<PdfText | undefined> => {
		const value = await cache.load(key);

		return value && (JSON.parse(new TextDecoder().decode(value)) as PdfText);
	};

	const extracted = async (): Promise<PdfText> => {
		const text = await extractText(reader, wiki.host.clock, bytes).catch(explainFailure);

		// These two may have been the machine's doing, or that of one version of pdf.js.
		if (text.outcome !== "stalled" && text.outcome !== "damaged") {
			await forgetUnused(wiki).catch(() => undefined);
			await cache.save(key, new TextEncoder().encode(JSON.stringify(text)));
		}

		return text;
	};

	queues.set(reader, queue);

	return (await saved()) ?? queue.run(async () => (await saved()) ?? extracted());
}

/** Only sources have a hash in the manifest, so of other PDFs just the last one read is kept. */
async function forgetUnused({ host: { cache }, manifest }: Wiki): Promise<void> {
	const keys = (await cache.keys()).filter((key) => key.startsWith(PREFIX));
	const hashes = manifest.db.values<string>("SELECT hash FROM files WHERE path LIKE '%.pdf'");
	const used = new Set(hashes.map((hash) => PREFIX + hash));

	await cache.delete(keys.filter((key) => !used.has(key)));
}

function explainFailure(error: unknown): never {
	throw new SparksError("io_error", `The PDF reader failed: ${messageOf(error)}`);
}
