import { Draft } from "../../changes/draft";
import { checkOwnWords } from "../../changes/own-words";
import { messageOf, SparksError } from "../../vault/errors";
import { compareText } from "../../vault/paths";
import { pacer } from "../../vault/scheduling";
import { clip } from "../../vault/wording";
import type { Wiki } from "../wiki";
import type { Collection } from "./collection";
import { idleRules, warnOfUnreadNotes } from "./feed-problems";
import { reasonsFor } from "./reasons";
import { collectionNamed, COLLECTIONS } from "./registry";
import type { AffectedResult, CollectionResult, CollectionsResult } from "./results";
import { pathOf, resolverAt, revise, type Revision } from "./revise";

export interface RegenerateRequest {
	readonly client: string;
	/** Undefined takes all. */
	readonly names?: readonly string[];
	readonly dryRun: boolean;
}

export async function regenerate(
	wiki: Wiki,
	request: RegenerateRequest,
): Promise<CollectionsResult> {
	const { client, names, dryRun } = request;

	if (dryRun) {
		const collections = await planCollections(wiki, new Draft(wiki.host.files), names);

		return { collections, dry_run: true };
	}

	const { result } = await wiki.writer.apply({
		client,
		action: "collections",
		guards: [],

		async plan(draft) {
			draft.group = await wiki.ingests.openGroup();

			return planCollections(wiki, draft, names);
		},
	});

	return { collections: result };
}

/** Puts into the draft each collection that would differ. One that fails holds up no other. */
export async function planCollections(
	wiki: Wiki,
	draft: Draft,
	names: readonly string[] = [],
): Promise<CollectionResult[]> {
	const named = names.map(collectionNamed);
	const chosen = COLLECTIONS.filter((each) => names.length === 0 || named.includes(each));

	// Taking the lock has saved the open editors, which may have changed a source.
	await wiki.tracker.catchUp();

	const results = await forEach(wiki, chosen, (collection) =>
		planCollection(wiki, draft, collection, names.length > 0),
	);

	const mistakes = names.length > 0 ? unknownNames(names) : idleRules(wiki);

	return [
		...results,
		...mistakes.map((mistake) => ({ ...mistake, output_path: "", path: "", bytes: 0, items: 0 })),
	];
}

export async function affectedCollections(wiki: Wiki): Promise<AffectedResult> {
	const draft = new Draft(wiki.host.files);

	const found = await forEach(wiki, COLLECTIONS, async (collection) => {
		// Regeneration would leave such a collection as it is, and say why.
		const revision = await revise(wiki, draft, collection, false).catch(unlessForeseen);
		if (!revision || revision.after === revision.before) return [];

		const path = pathOf(wiki, collection);

		return [[collection.name, reasonsFor(path, revision, resolverAt(wiki, path))] as const];
	});

	const reasons = found.flat().sort(([a], [b]) => compareText(a, b));

	return { affected: reasons.map(([name]) => name), reason: Object.fromEntries(reasons) };
}

/** While the manifest holds still, so that no collection is made from half an update. */
function forEach<T>(
	{ tracker, host }: Wiki,
	collections: readonly Collection[],
	work: (collection: Collection) => Promise<T>,
): Promise<T[]> {
	return tracker.whileSteady(async () => {
		const pace = pacer(host.clock);
		const results: T[] = [];

		for (const collection of collections) {
			results.push(await work(collection));
			await pace();
		}

		return results;
	});
}

async function planCollection(
	wiki: Wiki,
	draft: Draft,
	collection: Collection,
	named: boolean,
): Promise<CollectionResult> {
	const path = pathOf(wiki, collection);
	const place = { name: collection.name, output_path: `${wiki.host.vault.root}/${path}`, path };

	try {
		const revision = await revise(wiki, draft, collection, named);

		checkOwnWords(path, revision.before, revision.after);
		if (revision.after !== revision.before) await draft.writeText(path, revision.after);

		return {
			...place,
			bytes: (await draft.read(path))?.length ?? 0,
			items: revision.items,
			...whySkipped(revision),
			warning: warnOfUnreadNotes(wiki, collection),
		};
	} catch (error) {
		return { ...place, bytes: 0, items: 0, error: messageOf(error) };
	}
}

function whySkipped({
	before,
	after,
}: Revision): Pick<CollectionResult, "skipped" | "skip_reason"> {
	if (after !== before) return {};

	return { skipped: true, skip_reason: before.trim() === "" ? "nothing to list" : "unchanged" };
}

function unlessForeseen(error: unknown): undefined {
	if (error instanceof SparksError) return undefined;

	throw error;
}

function unknownNames(names: readonly string[]): { name: string; error: string }[] {
	const known = COLLECTIONS.map(({ name }) => name);

	return [...new Set(names)]
		.filter((name) => !collectionNamed(name))
		.map((name) => ({
			name: clip(name, 40),
			error: `unknown collection. Choose from: ${known.join(", ")}.`,
		}));
}
