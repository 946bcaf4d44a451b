import { search } from "../../../src/operations/search";
import { AGENT, openVault } from "../../support/test-vault";

/** Pages under `wiki/`, by name. */
export function wikiOf(pages: Record<string, string>, others: Record<string, string> = {}) {
	const files = Object.entries(pages).map(([name, text]) => [`wiki/${name}.md`, text]);

	return openVault({
		"Sparks.md": "---\npage_folders: [wiki]\nsource_folders: [raw]\n---\n",
		...Object.fromEntries(files),
		...others,
	});
}

export function find(vault, query: string, input = {}, caller = AGENT) {
	return vault.engine.run(search, { query, ...input }, caller);
}

/** The names of the notes found, best first. */
export async function namesFound(vault, query: string, input = {}): Promise<string[]> {
	const { results } = await find(vault, query, input);

	return results.map(({ path }) => path.replace(/^wiki\/|\.md$/g, ""));
}
