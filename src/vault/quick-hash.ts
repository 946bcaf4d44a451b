/** Tells texts apart where a rare clash does no harm. Its values are stored, so it must not change. */
export function quickHash(text: string): number {
	let hash = 0;

	for (let index = 0; index < text.length; index++) {
		hash = (hash * 31 + text.charCodeAt(index)) % 2_147_483_647;
	}

	return hash;
}
