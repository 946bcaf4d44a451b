/** Words that a page may have taken from somewhere else. */
export interface Quotation {
	/** With its markup, and without its outer marks. */
	readonly text: string;
	readonly line: number;
	/**
	 * Whether the page presents them as someone's very words. If not, they may as well be a term, an
	 * example or the page's own remark, and only a source that has nearly the same can tell.
	 */
	readonly firm: boolean;
	/** The texts in which its citation may stand: at it, in its sentence, and further off. */
	readonly at: readonly string[];
	readonly beside: readonly string[];
	readonly nearby: readonly string[];
}

export interface Quotations {
	readonly quotations: readonly Quotation[];
	/** The text of each footnote, by its label in lower case. */
	readonly footnotes: ReadonlyMap<string, string>;
}

/** A quotation whose line has yet to be counted. */
export interface Sighting extends Omit<Quotation, "line"> {
	/** Its offset in the note. */
	readonly start: number;
}
