import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import {
	childNamed,
	childrenOf,
	type Declaration,
	type Language,
	type SymbolKind,
} from "./language";

const KINDS: Readonly<Record<string, SymbolKind>> = {
	FunctionDeclaration: "function",
	AmbientFunctionDeclaration: "function",
	ClassDeclaration: "class",
	InterfaceDeclaration: "interface",
	TypeAliasDeclaration: "type",
	EnumDeclaration: "enum",
	NamespaceDeclaration: "module",
	MethodDeclaration: "method",
	MethodType: "method",
};

const WRAPPER = /^(?:Export|Ambient)Declaration$/;
const NAME = /^(?:Variable|Type|Property|PrivateProperty)Definition$|^String$/;
const BODY = /^(?:Block|ClassBody|ObjectType|EnumBody)$/;
const FUNCTION = /^(?:ArrowFunction|FunctionExpression)$/;

/** `.ts` must do without JSX, where `<T>value` is a cast. */
export function javascript(dialect: "jsx" | "ts" | "ts jsx"): Language {
	return { parser: parser.configure({ dialect }), declarations: (top) => declarationsIn(top) };
}

function* declarationsIn(
	scope: SyntaxNode | undefined,
	parent?: SyntaxNode,
): Generator<Declaration> {
	for (const node of childrenOf(scope)) {
		const kind = KINDS[node.name];
		const name = childNamed(node, NAME);
		const body = childNamed(node, BODY);

		if (WRAPPER.test(node.name)) yield* declarationsIn(node, parent);
		else if (node.name === "VariableDeclaration") yield* variablesIn(node, parent);
		else if (node.name === "ExpressionStatement")
			yield* [...assignedIn(node), ...declarationsIn(wrappedBy(node))];
		else if (node.name === "PropertyDeclaration" && name) yield* functionField(node, name, parent);
		else if (kind && name) {
			yield { kind, name, parent, end: body?.from ?? node.to };
			if (kind === "class" || kind === "interface" || kind === "module")
				yield* declarationsIn(body, name);
		}
	}
}

function* variablesIn(declaration: SyntaxNode, parent?: SyntaxNode): Generator<Declaration> {
	const plainKind = declaration.getChild("const") ? "constant" : "variable";

	for (const name of declaration.getChildren("VariableDefinition")) {
		const after = name.nextSibling?.name === "TypeAnnotation" ? name.nextSibling : name;
		const value = after.nextSibling?.name === "Equals" ? after.nextSibling.nextSibling : null;
		const members = value?.name === "ClassExpression" ? childNamed(value, BODY) : undefined;

		if (value && FUNCTION.test(value.name))
			yield { kind: "function", name, parent, end: headEnd(value) };
		else if (members)
			yield* [
				{ kind: "class", name, parent, end: members.from } as const,
				...declarationsIn(members, name),
			];
		else yield { kind: plainKind, name, parent, end: (value ?? after).to };
	}
}

/** Such as `exports.run = function () {}`. */
function* assignedIn(statement: SyntaxNode): Generator<Declaration> {
	const assignment = statement.getChild("AssignmentExpression");
	const name = assignment?.firstChild?.getChild("PropertyName");
	const value = childNamed(assignment, FUNCTION);

	if (name && value) yield { kind: "function", name, end: headEnd(value) };
}

/** The body of `(function () { … })()`, which is all that an older script has at its top level. */
function wrappedBy(statement: SyntaxNode): SyntaxNode | undefined {
	const callee = statement.getChild("CallExpression")?.getChild("ParenthesizedExpression");

	return childNamed(childNamed(callee, FUNCTION), BODY);
}

function* functionField(
	field: SyntaxNode,
	name: SyntaxNode,
	parent?: SyntaxNode,
): Generator<Declaration> {
	const value = childNamed(field, FUNCTION);

	if (value) yield { kind: "method", name, parent, end: headEnd(value) };
}

function headEnd(value: SyntaxNode): number {
	return value.getChild("Arrow")?.to ?? value.getChild("Block")?.from ?? value.to;
}
