import { SparksError } from "../vault/errors";
import { LIMITS } from "../vault/limits";

export type Field = "tag" | "type" | "path" | "title";

export type Query =
	| { readonly kind: "words" | "phrase" | "prefix"; readonly text: string }
	| { readonly kind: "field"; readonly field: Field; readonly text: string }
	| { readonly kind: "not"; readonly inner: Query }
	/** A `list` is terms side by side, with no operator. */
	| { readonly kind: "and" | "or" | "list"; readonly parts: readonly Query[] };

type Lexeme = Query | "(" | ")" | "AND" | "OR" | "NOT";

/** A minus counts only at the start of a term and against it, so `a - b` and `--force` are words. */
const LEXEME =
	/([()])|(-(?=[\p{L}\p{N}"“„(]))?(?:(tag|type|path|title):(?=[^\s()]))?(?:["“„]([^"“”]*)["“”]|([^\s()]+)|(?=\())/giu;

const QUESTION = /^(?:what|why|how|when|where|which|who)\s|[?？]$/i;

/**
 * The terms that stand side by side in a query. It refuses only one that is too long or too deep:
 * whatever is not syntax is taken as words.
 */
export function parseQuery(text: string): Query[] {
	if (text.length > LIMITS.queryCharacters) {
		throw new SparksError(
			"too_large",
			`The query has ${text.length} characters, over the limit of ${LIMITS.queryCharacters}. Shorten it.`,
		);
	}

	return new Parser(withoutStrayBrackets(lex(text))).list(0);
}

function lex(text: string): Lexeme[] {
	const isQuestion = QUESTION.test(text.trim());

	return [...text.matchAll(LEXEME)].flatMap(([, bracket, minus, field, quoted, bare]): Lexeme[] => {
		if (bracket) return [bracket as Lexeme];

		const term = termOf(field?.toLowerCase() as Field | undefined, quoted, bare);

		// To read `git commit -m` or "what does rm -rf do?" as syntax would shut out the very answer.
		const isProse = !field && bare !== undefined && (isQuestion || /^[a-z]$/i.test(bare));

		return [...(minus && !isProse ? (["NOT"] as const) : []), ...(term ? [term] : [])];
	});
}

function termOf(field: Field | undefined, quoted?: string, bare?: string): Lexeme | undefined {
	if (field) return { kind: "field", field, text: quoted ?? bare ?? "" };
	if (quoted !== undefined) return { kind: "phrase", text: quoted };
	if (bare === undefined || bare === "AND" || bare === "OR" || bare === "NOT") return bare;

	// Not `*emphasis*`.
	return { kind: /^[^*]+\*$/.test(bare) ? "prefix" : "words", text: bare };
}

function withoutStrayBrackets(lexemes: readonly Lexeme[]): Lexeme[] {
	const open: number[] = [];
	const stray = new Set<number>();

	lexemes.forEach((lexeme, index) => {
		if (lexeme === "(") open.push(index);
		else if (lexeme === ")" && open.pop() === undefined) stray.add(index);
	});

	return lexemes.filter((_, index) => !stray.has(index) && !open.includes(index));
}

/** `NOT` binds tightest, then `AND`, then `OR`. An operator that lacks an operand is a word. */
class Parser {
	#position = 0;

	constructor(private readonly lexemes: readonly Lexeme[]) {}

	list(depth: number): Query[] {
		const parts: Query[] = [];

		while (this.#isOperand(this.#position)) parts.push(this.#chain("OR", depth));

		return parts;
	}

	#chain(operator: "OR" | "AND", depth: number): Query {
		const operand = (): Query =>
			operator === "OR" ? this.#chain("AND", depth) : this.#term(depth);
		const first = operand();
		const parts = [first];

		while (this.#take(operator)) parts.push(operand());

		return parts.length === 1 ? first : { kind: operator === "OR" ? "or" : "and", parts };
	}

	#term(depth: number): Query {
		if (depth > LIMITS.queryDepth) {
			throw new SparksError(
				"too_large",
				`The query nests more than ${LIMITS.queryDepth} levels deep. Use fewer brackets.`,
			);
		}

		if (this.#take("NOT")) return { kind: "not", inner: this.#term(depth + 1) };

		const lexeme = this.lexemes[this.#position++] ?? "";

		if (typeof lexeme !== "string") return lexeme;
		if (lexeme !== "(") return { kind: "words", text: lexeme };

		const parts = this.list(depth + 1);

		this.#position++;

		return { kind: "list", parts };
	}

	#take(operator: Lexeme): boolean {
		const found = this.lexemes[this.#position] === operator && this.#isOperand(this.#position + 1);

		if (found) this.#position++;

		return found;
	}

	#isOperand(position: number): boolean {
		return position < this.lexemes.length && this.lexemes[position] !== ")";
	}
}
