import type { Parser, SyntaxNode } from "@lezer/common";

export type SymbolKind =
	| "function"
	| "method"
	| "class"
	| "struct"
	| "interface"
	| "trait"
	| "enum"
	| "type"
	| "module"
	| "macro"
	| "constant"
	| "variable";

export interface Declaration {
	readonly kind: SymbolKind;
	readonly name: SyntaxNode;
	/** The name of the class, type or module that it belongs to. */
	readonly parent?: SyntaxNode;
	/** The signature runs from the start of the name's line to here. */
	readonly end: number;
}

export interface Language {
	readonly parser: Parser;
	/** Those at the top level, and their members. What is local to a function is left out. */
	declarations(top: SyntaxNode, textOf: (node: SyntaxNode) => string): Iterable<Declaration>;
}

export function* childrenOf(node: SyntaxNode | null | undefined): Generator<SyntaxNode> {
	for (let child = node?.firstChild; child; child = child.nextSibling) yield child;
}

export function childNamed(
	node: SyntaxNode | null | undefined,
	names: RegExp,
): SyntaxNode | undefined {
	for (const child of childrenOf(node)) if (names.test(child.name)) return child;

	return undefined;
}
