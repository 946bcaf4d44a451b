import { addToProperty, setProperties } from "../../markdown/edits/edit-properties";
import { PropertyBlock, tryEditing } from "../../markdown/edits/property-block";
import { SparksError } from "../../vault/errors";
import { compareText } from "../../vault/paths";
import { keepStale } from "../fixes/keep-stale";
import { callerGuards, checkOwner } from "../pages/guards";
import type { Wiki } from "../wiki";
import { canIgnore, type FindingName, itemFor, LINT_OFF } from "./lint-off";

/** One item of a note's `lint_off`. */
export interface Ignored {
	readonly path: string;
	readonly line: number;
	readonly item: string;
}

const EMPTY_BLOCK = /^---\r?\n---\r?\n/;

/** In the order of their paths. An item stays listed when nothing is left for it to hide. */
export function ignoredFindings({ manifest }: Wiki): Ignored[] {
	return manifest.db
		.rows<Ignored>(
			`SELECT path, line, value AS item FROM properties INDEXED BY properties_turning_lint_off
			CROSS JOIN files ON files.id = file
			WHERE key = 'lint_off' AND value IS NOT NULL AND value <> 'false'
			AND role IN ('page', 'index', 'tasks')`,
		)
		.sort((a, b) => compareText(a.path, b.path));
}

export async function ignoreFinding(
	wiki: Wiki,
	client: string,
	{ path, ...finding }: FindingName & { readonly path: string },
): Promise<{ item: string }> {
	const item = itemFor(finding);

	if (!canIgnore(finding)) {
		throw new SparksError(
			"invalid_input",
			`This finding of ${finding.check} cannot be ignored by itself. Mend it, or turn the check off.`,
		);
	}

	await editProperties(wiki, { client, action: "ignore finding", path }, (text) => {
		if (hasUnseenProperties(wiki, path)) return undefined;

		return addToProperty(text, LINT_OFF, [item]);
	});

	return { item };
}

/** The property goes with its last item, and so does a block that held nothing else. */
export function stopIgnoring(
	wiki: Wiki,
	client: string,
	{ path, item }: Omit<Ignored, "line">,
): Promise<void> {
	return editProperties(wiki, { client, action: "stop ignoring", path }, (text) => {
		const items: unknown[] = [PropertyBlock.of(text).properties[LINT_OFF] ?? []].flat();
		const left = items.filter((each) => String(each).trim() !== item);

		if (left.length === items.length) return text;

		return setProperties(text, { [LINT_OFF]: left.length > 0 ? left : null }).replace(
			EMPTY_BLOCK,
			"",
		);
	});
}

/** @param edit Gives nothing, or throws, if the note's properties cannot be edited. */
async function editProperties(
	wiki: Wiki,
	{ client, action, path }: { client: string; action: string; path: string },
	edit: (text: string) => string | undefined,
): Promise<void> {
	checkOwner(wiki, path, true);

	await wiki.writer.apply({
		client,
		action,
		guards: callerGuards(wiki),

		async plan(draft) {
			// Open editors have just been saved.
			await wiki.tracker.catchUp([path]);

			const text = await draft.readText(path);
			if (text === undefined) throw new SparksError("not_found", `${path} was moved or deleted.`);

			const edited = tryEditing(() => edit(text));

			if (edited === undefined) {
				throw new SparksError(
					"invalid_input",
					`This is kept in the properties of ${path}, which cannot be read. Mend them first.`,
				);
			}

			await draft.writeText(path, edited);
			await keepStale(wiki.manifest, draft.edits);
		},
	});
}

/** A new block above them would bury them for good. */
function hasUnseenProperties({ manifest: { db, files } }: Wiki, path: string): boolean {
	const sql = "SELECT 1 FROM notes WHERE file = ? AND yaml_error IS NOT NULL";

	return db.values(sql, files.get(path)?.id ?? 0).length > 0;
}
