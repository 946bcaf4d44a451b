/** "1 entry", "2 entries". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
	return `${amount} ${amount === 1 ? singular : plural}`;
}

/** The start of a text, never ending in half of a surrogate pair. */
export function prefixOf(text: string, length: number): string {
	const splitsPair = length < text.length && /[\ud800-\udbff]/.test(text.charAt(length - 1));

	return text.slice(0, splitsPair ? length - 1 : length);
}

/** For quoting a note's text in a message, whose size must not depend on the note. */
export function clip(text: string, length = 200): string {
	return text.length <= length ? text : `${prefixOf(text, length - 1)}…`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c". */
export function listAll(items: readonly string[]): string {
	return new Intl.ListFormat("en-GB").format(items);
}

/** "a, b, c and 4 more". */
export function listSome(items: readonly string[], most = 5): string {
	const shown = items.slice(0, most).join(", ");

	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
