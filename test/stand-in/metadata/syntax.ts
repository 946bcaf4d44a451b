import remarkParse from "remark-parse";
import unified from "unified";

interface Point {
	line: number;
	column: number;
}

export interface SyntaxNode {
	type: string;
	/** Lines and columns count from 1. */
	position: { start: Point; end: Point };
	children?: SyntaxNode[];
	/** For Obsidian's inline syntax and for links, the text that was matched. */
	source?: string;
	value?: string;
	depth?: number;
	url?: string;
	alt?: string | null;
}

type Eat = (text: string) => (node: Partial<SyntaxNode>) => SyntaxNode;
type Tokenizer = (this: unknown, eat: Eat, text: string, silent: boolean) => unknown;

/** The tables that remark lets a plugin extend. Its own typings leave most of them out. */
interface Parser {
	inlineTokenizers: Record<string, Tokenizer>;
	blockTokenizers: Record<string, Tokenizer>;
	inlineMethods: string[];
	blockMethods: string[];
	interruptParagraph: [string][];
}

const WIKILINK = /^!?\[\[(?:(?!\[\[|\]\]).)+\]\]/;
const TAG = /^#[^\s!"#$%&'()*+,.:;<=>?@[\\\]^`{|}~\u2000-\u206f\u2e00-\u2e7f]+/;
const INLINE_MATH = /^(?:\$\$[^]+?\$\$|\$[^\s$](?:[^$\n]*[^\s$\\])?\$(?!\d))/;
const COMMENT_BLOCK = /^ {0,3}%%(?![^\n]*%%)[^]*?(?:%%|$)/;
const MATH_BLOCK = /^ {0,3}\$\$(?![^\n]*\$\$)[^]*?(?:\$\$|$)/;
const FOOTNOTE = /^\[\^[^\]\s]+\]:/;

function obsidianSyntax(this: unified.Processor) {
	const parser: Parser = this.Parser.prototype;
	const link = parser.inlineTokenizers.link!;
	const definition = parser.blockTokenizers.definition!;

	function addInline(type: string, pattern: RegExp, opening: RegExp) {
		const tokenize = (eat: Eat, text: string, silent: boolean) => {
			const source = pattern.exec(text)?.[0];

			return source && (silent || eat(source)({ type, source }));
		};
		tokenize.locator = (text: string, from: number) => {
			opening.lastIndex = from;

			return opening.exec(text)?.index ?? -1;
		};

		parser.inlineTokenizers[type] = tokenize;
		parser.inlineMethods.splice(parser.inlineMethods.indexOf("link"), 0, type);
	}

	function addBlock(type: string, pattern: RegExp) {
		parser.blockTokenizers[type] = (eat: Eat, text: string, silent: boolean) => {
			const value = pattern.exec(text)?.[0];

			return value && (silent || eat(value)({ type, value }));
		};
		parser.blockMethods.splice(parser.blockMethods.indexOf("blockquote"), 0, type);
		parser.interruptParagraph.push([type]);
	}

	addInline("wikilink", WIKILINK, /!?\[\[/g);
	// A tag follows a space or any other token, even an escaped bracket.
	addInline("tag", TAG, /(?<=\s)#/g);
	addInline("inlineMath", INLINE_MATH, /\$/g);
	addBlock("comment", COMMENT_BLOCK);
	addBlock("math", MATH_BLOCK);

	// Brackets alone are text. Read as a reference, they would swallow part of a wikilink.
	parser.inlineMethods.splice(parser.inlineMethods.indexOf("reference"), 1);

	// A footnote that is one word long must not pass for a link definition.
	parser.blockTokenizers.definition = function (eat: Eat, text: string, silent: boolean) {
		return FOOTNOTE.test(text) ? undefined : definition.call(this, eat, text, silent);
	};

	parser.inlineTokenizers.link = Object.assign(function (
		this: unknown,
		eat: Eat,
		text: string,
		silent: boolean,
	) {
		const keepSource = (source: string) => {
			const add = eat(source);

			return Object.assign((node: object) => add({ ...node, source }), add);
		};

		return link.call(this, Object.assign(keepSource, eat), text, silent);
	}, link);
}

const processor = unified().use(remarkParse, { commonmark: true }).use(obsidianSyntax).freeze();

export function parseBlocks(markdown: string): SyntaxNode[] {
	return (processor.parse(markdown) as SyntaxNode).children ?? [];
}
