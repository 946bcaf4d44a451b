import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";

export function randomBytesInHex(bytes: number): string {
	return randomBytes(bytes).toString("hex");
}

export function sha256Hex(text: string): string {
	return createHash("sha256").update(text).digest("hex");
}

/** Shows that the signer knows the secret, without giving it away. */
export function sign(secret: string, message: string): string {
	return createHmac("sha256", secret).update(message).digest("hex");
}

/** Takes the same time wherever the two differ. Hashing first hides their lengths too. */
export function isSameSecret(given: string, known: string): boolean {
	const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

	return timingSafeEqual(digest(given), digest(known));
}
