import type { Database } from "../../manifest/database";
import type { ItemChoice, StoredItem } from "../../manifest/items";

/** One thing in a collection's list. */
export interface Listing {
	/**
	 * A list item, a quote or a section, with a link to where it came from. It must have a line that
	 * fits `isItemLine`, as one that ends in `via` does, or it will be kept for good as a person's.
	 */
	readonly markdown: string;
	/** The file that it came from. */
	readonly path: string;
	/** The heading that it goes under, as plain text. Listings of one group come together. */
	readonly group?: string;
	/** Any of these in a person's own version of the collection shows that they have it already. */
	readonly signs: Signs;
}

export interface Signs {
	readonly names?: readonly string[];
	readonly url?: string;
	/** A file that they would link to. */
	readonly file?: string;
}

/** A list that Sparks generates. It says what to list, and leaves the note to `planCollections`. */
export interface Collection {
	/** As tools and commands spell it. */
	readonly name: string;
	/** Also the name of its note. */
	readonly title: string;
	/** The items that it is made from, and from nothing else. Without them it queries `db`. */
	readonly reads?: ItemChoice;
	/** Stands in place of the count and the list. */
	readonly whenEmpty: string;
	/** Each group's heading says how many it holds. */
	readonly countsGroups?: boolean;

	/** In an order that depends on nothing but the notes. */
	list(items: readonly StoredItem[], db: Database): Listing[];
	countLine(listings: readonly Listing[]): string;
}
