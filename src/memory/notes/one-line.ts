/** The form in which a key, a relation, a title or a trigger is kept. */
export function oneLine(text: string): string {
	return text.replace(/[\s\x85]+/g, " ").trim();
}
