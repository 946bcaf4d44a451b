import { isSourceRole } from "../../../vault/layout";
import { linkKey } from "../../../vault/link-resolver";
import { clip } from "../../../vault/wording";
import type { Check, LintContext } from "../check";

interface DeadSource {
	readonly file: number;
	readonly line: number;
	readonly target: string;
}

export const deadSources: Check = {
	name: "dead-sources",
	title: "Dead sources",
	summary: "a source property names a file that does not exist (URLs and prose are accepted)",
	severity: "error",

	find: (context) =>
		context.db
			.rows<DeadSource>(
				`SELECT links.file, line, target FROM linted
				CROSS JOIN links INDEXED BY links_by_resolved ON resolved IS NULL AND links.file = linted.id
				WHERE role = 'page' AND kind = 'source'`,
			)
			.filter(({ file, target }) => !context.isPromised(target, file))
			.filter(({ target }) => !context.files.hasFolder(target))
			.map((source) => ({
				...source,
				message: `source not found: ${clip(source.target)}. ${adviceFor(source.target, context)}`,
			})),
};

function adviceFor(target: string, { files, layout }: LintContext): string {
	const [moved] = files
		.pathsWithKey(linkKey(target))
		.filter((path) => isSourceRole(layout.roleOf(path)))
		.sort();

	return moved ? `If it moved to ${moved}, cite that.` : "Restore the file, or correct the path.";
}
