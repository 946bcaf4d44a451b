import { tornLinksIn } from "../../manifest/torn-links";
import { parseNote } from "../../markdown/parse-note";
import type { Fixed } from "./apply-fixes";
import type { EscapePipe } from "./fix";

export function escapePipes(original: string, fixes: readonly EscapePipe[]): Fixed {
	const wanted = new Set(fixes.map(({ line, target }) => `${line}:${target}`));
	const done = new Set<string>();
	const lines = original.split("\n");

	for (const { line = 1, path, original: link } of tornLinksIn(original, parseNote(original))) {
		if (!wanted.has(`${line}:${path}`)) continue;

		const escaped = link.replace(/\\?\|/g, "\\|");

		lines[line - 1] = lines[line - 1]?.replaceAll(link, () => escaped) ?? "";
		done.add(`${line}:${path}`);
	}

	return {
		text: lines.join("\n"),
		applied: fixes.filter(({ line, target }) => done.has(`${line}:${target}`)),
	};
}
