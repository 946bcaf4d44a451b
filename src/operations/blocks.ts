/**
 * A result in parts, each of which a tool gives as a text block of its own. It is plain data, so
 * that it survives the relay.
 */
export interface Blocks {
	readonly text_blocks: readonly unknown[];
}

export function inBlocks(...parts: unknown[]): Blocks {
	return { text_blocks: parts };
}

/** An ordinary result is one block. */
export function blocksOf(result: unknown): readonly unknown[] {
	return isBlocks(result) ? result.text_blocks : [result];
}

function isBlocks(result: unknown): result is Blocks {
	return typeof result === "object" && result !== null && "text_blocks" in result;
}
