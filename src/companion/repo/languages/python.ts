import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { childrenOf, type Declaration, type Language } from "./language";

/** A definition under one of these is still at the level of the statement itself. */
const TRANSPARENT = /^(?:DecoratedStatement|IfStatement|TryStatement|Body)$/;

export const python: Language = { parser, declarations: declarationsIn };

function* declarationsIn(
	scope: SyntaxNode | null,
	textOf: (node: SyntaxNode) => string,
	parent?: SyntaxNode,
): Generator<Declaration> {
	for (const node of childrenOf(scope)) {
		const name = node.getChild("VariableName");
		const body = node.getChild("Body");
		const end = body?.from ?? node.to;

		if (TRANSPARENT.test(node.name)) yield* declarationsIn(node, textOf, parent);
		if (!name) continue;

		if (node.name === "FunctionDefinition") {
			yield { kind: parent ? "method" : "function", name, parent, end };
		} else if (node.name === "ClassDefinition") {
			yield { kind: "class", name, parent, end };
			yield* declarationsIn(body, textOf, name);
		} else if (node.name === "TypeDefinition") {
			yield { kind: "type", name, parent, end };
		} else if (node.name === "AssignStatement" && scope?.type.isTop && isPlainTarget(name)) {
			yield { kind: /\p{Ll}/u.test(textOf(name)) ? "variable" : "constant", name, end };
		}
	}
}

/** Not the `b` of `a.x = b`. */
function isPlainTarget(name: SyntaxNode): boolean {
	return name.prevSibling === null;
}
