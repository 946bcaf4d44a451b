import { locateInVault, readBounded } from "../../changes/draft";
import { decodeText } from "../../markdown/text";
import type { Wiki } from "../wiki";

/** The text of one of the wiki's own notes, outside a change. A missing note is an empty one. */
export async function peekText({ host: { files } }: Wiki, path: string): Promise<string> {
	const bytes = await readBounded(files, await locateInVault(files, path));

	return bytes ? decodeText(bytes).text : "";
}
