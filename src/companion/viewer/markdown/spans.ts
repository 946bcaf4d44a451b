import type { StateInline } from "markdown-it";
import { Lookahead } from "../../../markdown/lookahead";

/** Works a thing out once for each text that markdown-it parses, however many rules ask. */
export function oncePerText<Value>(make: (text: string) => Value): (state: StateInline) => Value {
	const known = new WeakMap<StateInline, Value>();

	return (state) => {
		const value = known.get(state) ?? make(state.src);

		known.set(state, value);

		return value;
	};
}

/** With it, a line of openers that never close takes linear time. */
const lookaheadOf = oncePerText((text) => new Lookahead(text));

/** The end of a span that opens where the parser stands, or `Infinity` if there is none. */
export function spanEnd(state: StateInline, opener: string, closer: string): number {
	if (!state.src.startsWith(opener, state.pos)) return Infinity;

	return lookaheadOf(state).next(closer, state.pos + opener.length) + closer.length;
}
