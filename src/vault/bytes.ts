const encoder = new TextEncoder();
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** SHA-256 in hex. Text is hashed as UTF-8. */
export async function sha256(data: Uint8Array | string): Promise<string> {
	const bytes = typeof data === "string" ? encoder.encode(data) : data;

	return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as BufferSource)));
}

export function randomHex(digits: number): string {
	return toHex(crypto.getRandomValues(new Uint8Array(Math.ceil(digits / 2)))).slice(0, digits);
}

/** Undefined stands for no file, and equals only itself. */
export function sameBytes(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
	if (a === undefined || b === undefined) return a === b;

	return a.length === b.length && commonPrefixLength(a, b) === a.length;
}

function commonPrefixLength(a: Uint8Array, b: Uint8Array): number {
	const most = Math.min(a.length, b.length);
	let length = 0;

	while (length < most && a[length] === b[length]) length++;

	return length;
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
	const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
	let offset = 0;

	for (const part of parts) {
		whole.set(part, offset);
		offset += part.length;
	}

	return whole;
}

export function toBase64(bytes: Uint8Array): string {
	const chunk = 0x4000;
	let binary = "";

	for (let start = 0; start < bytes.length; start += chunk) {
		binary += String.fromCharCode(...bytes.subarray(start, start + chunk));
	}

	return btoa(binary);
}

/** Throws on text that is not base64. */
export function fromBase64(text: string): Uint8Array {
	const binary = atob(text);
	const bytes = new Uint8Array(binary.length);

	for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);

	return bytes;
}

function toHex(bytes: Uint8Array): string {
	const digits: string[] = [];

	// `Array.from` takes three times as long, and every file is hashed.
	for (const byte of bytes) digits.push(HEX[byte] ?? "");

	return digits.join("");
}

export function isStartOf(part: Uint8Array, whole: Uint8Array): boolean {
	return commonPrefixLength(part, whole) === part.length;
}
