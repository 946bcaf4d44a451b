import { fold } from "../../vault/paths";
import type { FileSymbol } from "./extract-symbols";

export interface RepoSymbol extends FileSymbol {
	readonly file: string;
}

/**
 * With no query, all of them in order of file and line. Otherwise those whose name, with its parent's,
 * holds each word of the query: the name itself first, then those that start with it.
 */
export function findSymbols(
	files: readonly (readonly [string, readonly FileSymbol[]])[],
	query = "",
): RepoSymbol[] {
	const words = query
		.split(/[\s.:]+/)
		.map(plain)
		.filter(Boolean);
	const whole = words.join("");

	const rankOf = ({ name, parent = "" }: FileSymbol): number => {
		const own = plain(name);
		const qualified = plain(parent) + own;

		if (!words.every((word) => qualified.includes(word))) return -1;

		return [
			words.length === 0 || name === query,
			own === whole || qualified === whole,
			own.startsWith(whole),
			words.every((word) => own.includes(word)),
			true,
		].indexOf(true);
	};

	return files
		.flatMap(([file, symbols]) => symbols.map((symbol) => ({ file, symbol, rank: rankOf(symbol) })))
		.filter(({ rank }) => rank !== -1)
		.sort((a, b) => a.rank - b.rank)
		.map(({ file, symbol: { line, signature, ...named } }) => ({
			...named,
			file,
			line,
			signature,
		}));
}

/** So that `read_file` finds `readFile`. */
function plain(name: string): string {
	return fold(name).replace(/[_#()-]/g, "");
}
