import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/rust";
import {
	childNamed,
	childrenOf,
	type Declaration,
	type Language,
	type SymbolKind,
} from "./language";

const KINDS: Readonly<Record<string, SymbolKind>> = {
	FunctionItem: "function",
	StructItem: "struct",
	UnionItem: "struct",
	EnumItem: "enum",
	TraitItem: "trait",
	TypeItem: "type",
	ModItem: "module",
	MacroDefinition: "macro",
	ConstItem: "constant",
	StaticItem: "variable",
};

const NAME = /^(?:Bound|Type)?Identifier$/;
const BODY = /^(?:Block|DeclarationList|FieldDeclarationList|EnumVariantList|MacroRule)$/;

export const rust: Language = { parser, declarations: (top) => declarationsIn(top) };

function* declarationsIn(
	scope: SyntaxNode | null,
	parent?: SyntaxNode,
	inType = false,
): Generator<Declaration> {
	for (const node of childrenOf(scope)) {
		const kind = KINDS[node.name];
		const name = childNamed(node, NAME);
		const members = node.getChild("DeclarationList");

		if (node.name === "AttributeItem") {
			yield* declarationsIn(node, parent, inType);
		} else if (node.name === "ForeignModItem") {
			yield* declarationsIn(members, parent);
		} else if (node.name === "ImplItem") {
			yield* declarationsIn(members, typeNameIn(node.getChildren("Type").at(-1)), true);
		} else if (kind && name) {
			const end = kind === "macro" ? name.to : (childNamed(node, BODY)?.from ?? node.to);

			yield { kind: kind === "function" && inType ? "method" : kind, name, parent, end };
			yield* declarationsIn(members, name, kind === "trait");
		}
	}
}

/** `Stack`, in a type such as `&'a list::Stack<T>`. */
function typeNameIn(node: SyntaxNode | undefined): SyntaxNode | undefined {
	if (!node || node.name === "TypeIdentifier") return node;

	return typeNameIn(childNamed(node, /^(?:TypeIdentifier|ScopedTypeIdentifier|GenericType)$/));
}
