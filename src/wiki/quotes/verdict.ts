/** Why nothing can be said of a quotation, in the words that results use. */
export const UNCHECKED = {
	uncited: "the page cites no source",
	outside: "its source is not in the vault",
	private: "its source is not one that agents may read",
	unreadable: "its source cannot be read as text",
	waiting: "its source has yet to be read",
	translated: "its source is in another language",
	secondhand: "it is in another page, but was not found in that page's source",
} as const;

export type UncheckedReason = keyof typeof UNCHECKED;

interface Judged {
	/** As a reader sees it, on one line. */
	readonly quote: string;
	readonly line: number;
}

export interface Verified extends Judged {
	readonly status: "verified";
	/** A path, with the id of an archived entry after a `#`. */
	readonly source: string;
}

export interface Unverified extends Judged {
	readonly status: "unverified";
	/** Of the sources that it is attributed to, the one that comes nearest. */
	readonly source: string;
	/** That source's own words, unless it has nothing like them. */
	readonly nearest?: string;
	/** Another of the page's sources, which does hold it. */
	readonly foundIn?: string;
}

export interface Unchecked extends Judged {
	readonly status: "unchecked";
	readonly reason: UncheckedReason;
	readonly source?: string;
	/** Words that are nearly the same, in a source that could be read. */
	readonly nearest?: string;
}

export type Verdict = Verified | Unverified | Unchecked;
