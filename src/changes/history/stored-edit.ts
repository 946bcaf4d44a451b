import * as z from "zod";
import { decodeExactly, encodeText } from "../../markdown/text";
import { fromBase64, sha256, toBase64 } from "../../vault/bytes";
import type { KeptEdit, Version } from "./kept-edit";

/** Null stands for no file, and a hash for bytes that are not kept. */
const STORED_CONTENT = z.union([
	z.string(),
	z.object({ base64: z.base64() }),
	z.object({ sha256: z.string() }),
	z.null(),
]);

export const STORED_EDIT = z.object({
	path: z.string(),
	before: STORED_CONTENT,
	after: STORED_CONTENT,
	omitted: z.object({ head: z.int().min(0), tail: z.int().min(0) }).optional(),
	/** Of the whole file, before and after. Version 1 lacks them. */
	hashes: z.tuple([z.string().nullable(), z.string().nullable()]).optional(),
});

export type StoredEdit = z.output<typeof STORED_EDIT>;
type StoredContent = z.output<typeof STORED_CONTENT>;

export function storeEdit({ path, before, after, omitted }: KeptEdit): StoredEdit {
	return {
		path,
		before: storeContent(before),
		after: storeContent(after),
		omitted,
		hashes: [before?.hash ?? null, after?.hash ?? null],
	};
}

/** Bytes that no longer match their hash count as not kept, so that damage is never restored. */
export async function restoreEdit(stored: StoredEdit): Promise<KeptEdit> {
	const { path, omitted, hashes } = stored;

	const restore = async (
		content: StoredContent,
		known: string | null | undefined,
	): Promise<Version | undefined> => {
		if (content === null) return undefined;
		if (typeof content === "object" && "sha256" in content) return { hash: content.sha256 };

		const bytes = typeof content === "string" ? encodeText(content) : fromBase64(content.base64);

		if (omitted) return { hash: known ?? "", bytes };

		const hash = await sha256(bytes);

		return known && known !== hash ? { hash: known } : { hash, bytes };
	};

	return {
		path,
		before: await restore(stored.before, hashes?.[0]),
		after: await restore(stored.after, hashes?.[1]),
		omitted,
	};
}

/** Undefined for text that is not JSON, or not of that shape. */
export function parseStored<Schema extends z.ZodType>(
	schema: Schema,
	json: string | Uint8Array | undefined,
): z.output<Schema> | undefined {
	try {
		return schema.parse(
			JSON.parse(typeof json === "string" ? json : new TextDecoder().decode(json)),
		);
	} catch {
		return undefined;
	}
}

function storeContent(version: Version | undefined): StoredContent {
	if (!version) return null;
	if (!version.bytes) return { sha256: version.hash };

	const { text, encoding, bom } = decodeExactly(version.bytes);

	if (encoding !== "utf-8") return { base64: toBase64(version.bytes) };

	return bom ? `\ufeff${text}` : text;
}
