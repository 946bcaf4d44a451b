import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { blockAnchor } from "./anchors";

const BLOCK_ID = /(^|\s|\]\])\^([a-z\d-]+)$/i;

/** Takes each `^id` out of the text, and gives it to the block that it names. */
export function blockIds(markdown: MarkdownIt): void {
	markdown.core.ruler.before("inline", "block_ids", (state) => {
		const ids = new Map<Token, string>();
		/** By level: the block that is open or was last, and the one before it. */
		const latest: (Token | undefined)[] = [];
		const earlier: (Token | undefined)[] = [];

		for (const token of state.tokens) {
			const { level } = token;

			if (token.type === "inline") {
				const match = BLOCK_ID.exec(token.content);
				const offset = match ? match.index + (match[1] ?? "").length : 0;
				const block = match && namedBlock(latest.slice(0, level), earlier[level - 1], offset);
				if (!block) continue;

				token.content = token.content.slice(0, offset).trimEnd();
				ids.set(block, blockAnchor(match[2] ?? ""));
			} else if (token.nesting !== -1) {
				earlier[level] = latest[level];
				latest[level] = token;
				latest.length = level + 1;
			}
		}

		state.tokens = state.tokens.flatMap((token) => withId(state, token, ids.get(token)));
	});
}

/** @param around The blocks that hold the id, outermost first. */
function namedBlock(
	around: readonly (Token | undefined)[],
	previous: Token | undefined,
	offset: number,
): Token | undefined {
	const own = around.at(-1);

	// An id right under a table is read as one more row of it.
	if (own?.tag === "td") return around.findLast((block) => block?.tag === "table");

	// An id in a paragraph of its own names the block before it.
	const named = offset === 0 ? (previous ?? own) : own;

	// The paragraph of a tight list's item has no element.
	return named?.hidden ? around.at(-2) : named;
}

function withId(state: StateCore, block: Token, id: string | undefined): Token[] {
	if (id === undefined) return [block];

	if (block.attrGet("id") === null) {
		block.attrSet("id", id);

		return [block];
	}

	const marker = new state.Token("anchor_open", "span", 1);

	marker.attrSet("id", id);

	return [marker, new state.Token("anchor_close", "span", -1), block];
}
