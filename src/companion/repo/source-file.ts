import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findSecrets } from "../../markdown/secrets/find-secrets";
import { decodeText, withLineEndings } from "../../markdown/text";
import { REDACTED } from "../../memory/gate/gate";
import { ifReadable } from "./list-repo";

/** The text between two offsets, less any secret that even touches it. */
export type Excerpt = (start: number, end: number) => string;

/** People do not write lines this long on average; minifiers and generators do. */
const MINIFIED_LINE = 500;

/** With LF endings. Undefined for a binary file, or one that cannot be read. */
export function readSource(root: string, path: string): string | undefined {
	const bytes = ifReadable(() => readFileSync(join(root, path)));
	const decoded = bytes && decodeText(bytes);

	return decoded && decoded.encoding !== "binary" ? withLineEndings(decoded.text, "\n") : undefined;
}

export function isMinified(text: string): boolean {
	return text.length > 10 * MINIFIED_LINE && text.length / text.split("\n").length > MINIFIED_LINE;
}

/** Secrets are found in the whole file, since a part of one may not look like a secret. */
export async function excerptsOf(text: string): Promise<Excerpt> {
	const secrets = await findSecrets(text);

	return (start, end) => {
		const inside = secrets.filter((secret) => secret.end > start && secret.start < end);
		const kept = inside.map((secret, index) =>
			text.slice(inside[index - 1]?.end ?? start, secret.start),
		);

		return [...kept, text.slice(inside.at(-1)?.end ?? start, end)].join(REDACTED);
	};
}
