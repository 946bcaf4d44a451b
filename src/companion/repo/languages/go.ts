import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/go";
import { childNamed, childrenOf, type Declaration, type Language } from "./language";

const GROUP = /^(?:TypeDecl|ConstDecl|VarDecl|SpecList)$/;

export const go: Language = { parser, declarations: (top) => declarationsIn(top) };

function* declarationsIn(scope: SyntaxNode): Generator<Declaration> {
	for (const node of childrenOf(scope)) {
		const name = childNamed(node, /^(?:DefName|FieldName)$/);
		const end = node.getChild("Block")?.from ?? node.to;

		if (GROUP.test(node.name)) yield* declarationsIn(node);
		if (!name) continue;

		if (node.name === "FunctionDecl") {
			yield { kind: "function", name, end };
		} else if (node.name === "MethodDecl") {
			yield { kind: "method", name, parent: typeNameIn(node.getChild("Parameters")), end };
		} else if (node.name === "TypeSpec") {
			yield* typeDeclarations(node, name);
		} else if (node.name === "ConstSpec" || node.name === "VarSpec") {
			const kind = node.name === "ConstSpec" ? "constant" : "variable";

			for (const each of node.getChildren("DefName")) yield { kind, name: each, end };
		}
	}
}

function* typeDeclarations(spec: SyntaxNode, name: SyntaxNode): Generator<Declaration> {
	const fields = spec.getChild("StructType")?.getChild("StructBody");
	const methods = spec.getChild("InterfaceType")?.getChild("InterfaceBody");

	if (fields) yield { kind: "struct", name, end: fields.from };
	else if (methods) yield { kind: "interface", name, end: methods.from };
	else yield { kind: "type", name, end: spec.to };

	for (const method of methods?.getChildren("MethodElem") ?? []) {
		if (method.firstChild)
			yield { kind: "method", name: method.firstChild, parent: name, end: method.to };
	}
}

/** `Stack`, in a receiver such as `(s *Stack[T])`. */
function typeNameIn(node: SyntaxNode | null | undefined): SyntaxNode | undefined {
	if (!node || node.name === "TypeName") return node ?? undefined;

	return typeNameIn(childNamed(node, /^(?:Parameter|PointerType|ParameterizedType|TypeName)$/));
}
