import { Draft } from "../../changes/draft";
import type { CommitResult } from "../git/results";
import { pagesByType } from "../status";
import { groupBy } from "../tally";
import type { Wiki } from "../wiki";
import { addLines } from "./add-lines";
import { followPages } from "./follow-pages";
import { FormerPages } from "./former-pages";
import { openIndexes, type Indexes } from "./index-note";
import { Pages } from "./pages";
import { indexChooser } from "./placement";
import { tidyLines } from "./tidy-lines";
import { unlisted } from "./unindexed";

/**
 * An index's style is judged from its lines, so edits can change that judgement. Going on until
 * nothing changes leaves the next run nothing to do.
 */
const MOST_ROUNDS = 4;

export interface IndexResult extends CommitResult {
	/** Absolute. */
	readonly output_path: string;
	/** From the vault's root. */
	readonly path: string;
	readonly bytes: number;
	readonly pages_by_type: Readonly<Record<string, number>>;
	readonly descriptions_kept: number;
	readonly descriptions_blank: number;
	/** How many lines were added, pointed at a page's new place, and taken out. */
	readonly added: number;
	readonly moved: number;
	readonly removed: number;
	readonly changed: boolean;
	/** The indexes in which some edit was not made, because they are locked or the text is kept. */
	readonly left_in_kept_text?: readonly string[];
	readonly dry_run?: true;
}

export async function updateIndex(
	wiki: Wiki,
	client: string,
	dryRun: boolean,
): Promise<IndexResult> {
	if (dryRun) {
		const former = await FormerPages.load(wiki);

		return {
			...(await plan(wiki, new Draft(wiki.host.files), new Pages(wiki), former)),
			dry_run: true,
		};
	}

	const { result } = await wiki.writer.apply({
		client,
		action: "index",
		guards: [],

		async plan(draft) {
			draft.group = await wiki.ingests.openGroup();

			return planIndex(wiki, draft);
		},
	});

	return result;
}

/** Plans the edits to the main index, and to those that folders have. */
export async function planIndex(wiki: Wiki, draft: Draft): Promise<IndexResult> {
	const former = await FormerPages.load(wiki);
	const pages = new Pages(wiki);
	const result = await plan(wiki, draft, pages, former);

	await former.replaceWith(pages.all());

	return result;
}

async function plan(
	wiki: Wiki,
	draft: Draft,
	pages: Pages,
	former: FormerPages,
): Promise<IndexResult> {
	const indexes = await openIndexes(wiki, pages, (path) => draft.readText(path));
	const [main] = indexes;
	const changes = { added: 0, moved: 0, removed: 0 };

	if (indexes.length === 1) main.create();

	for (let round = 0, settled = false; !settled && round < MOST_ROUNDS; round++) {
		const texts = indexes.map(({ text }) => text);

		changes.moved += followPages(wiki, indexes, former);
		await wiki.host.clock.pause();

		const { added, removed } = addAndRemove(indexes, former);

		changes.added += added;
		changes.removed += removed;
		settled = indexes.every(({ text }, at) => text === texts[at]);
	}

	for (const index of indexes) await index.saveIfEdited(draft);

	const described = new Set(
		indexes.flatMap(({ live }) =>
			live.filter(({ entry }) => entry.description.text).map(({ page }) => page),
		),
	);

	const heldBack = indexes.filter(({ isHeldBack }) => isHeldBack).map(({ path }) => path);

	return {
		output_path: `${wiki.host.vault.root}/${main.path}`,
		path: main.path,
		bytes: (await draft.read(main.path))?.length ?? 0,
		pages_by_type: pagesByType(wiki),
		descriptions_kept: described.size,
		descriptions_blank: pages.all().length - described.size,
		...changes,
		changed: indexes.some(({ isEdited }) => isEdited),
		left_in_kept_text: heldBack.length > 0 ? heldBack : undefined,
	};
}

function addAndRemove(indexes: Indexes, former: FormerPages): { added: number; removed: number } {
	const missing = unlisted(indexes).map((page) => ({ page }));
	const chooseIndex = indexChooser(indexes);
	const missingFrom = groupBy(missing, ({ page }) => chooseIndex(page));
	let removed = 0;

	for (const index of indexes) {
		const tidied = tidyLines(index, former);

		removed += tidied.removed;
		addLines(index, [...tidied.displaced, ...(missingFrom.get(index) ?? [])]);
	}

	const refused = indexes.some(({ isHeldBack }) => isHeldBack) ? unlisted(indexes).length : 0;

	return { added: missing.length - refused, removed };
}
