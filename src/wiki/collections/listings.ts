import { readItems, stampOfItems } from "../../manifest/items";
import type { Manifest } from "../../manifest/manifest";
import type { Collection, Listing } from "./collection";

interface Listed {
	readonly stamp: string;
	readonly listings: readonly Listing[];
}

/** A capture seldom concerns more than one collection, and years of the others are slow to list. */
const lastListed = new WeakMap<Manifest, Map<Collection, Listed>>();

export function listingsOf(manifest: Manifest, collection: Collection): readonly Listing[] {
	const { db } = manifest;
	const { reads } = collection;

	if (!reads) return collection.list([], db);

	const known = lastListed.get(manifest) ?? new Map<Collection, Listed>();
	const last = known.get(collection);
	const stamp = stampOfItems(db, reads);

	if (last?.stamp === stamp) return last.listings;

	const listings = collection.list(readItems(db, reads), db);

	lastListed.set(manifest, known.set(collection, { stamp, listings }));

	return listings;
}
