const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
	noteBytes: 20 * MB,
	inboxBytes: 64 * MB,
	attachmentBytes: 50 * MB,
	waitingCalls: 1_000,
	queryCharacters: 2_000,
	queryDepth: 32,
	/** Characters in a result, unless `limit` asks for more. */
	usualResult: 10_000,
	largestResult: 25_000,
} as const;

export function describeSize(bytes: number): string {
	if (bytes < MB) return `${Math.ceil(bytes / KB)} KB`;

	return `${Math.ceil((bytes / MB) * 10) / 10} MB`;
}
