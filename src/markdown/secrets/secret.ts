import type { Extent } from "../edits/splice";

/** Where a secret stands in a text. It never holds the secret itself, so it is safe to show. */
export interface Secret extends Extent {
	/** Such as "private key" or "github credential". */
	readonly kind: string;
}
