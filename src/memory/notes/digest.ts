const OFFSET = 0xcbf29ce484222325n;
const PRIME = 0x100000001b3n;
const DIGITS = 8;

/** Eight letters and digits that stand for a text, by FNV-1a. Notes hold them, so never change it. */
export function digestOf(text: string): string {
	let hash = OFFSET;

	for (const byte of new TextEncoder().encode(text)) {
		hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * PRIME);
	}

	return hash.toString(36).padStart(DIGITS, "0").slice(-DIGITS);
}
