import { Document, isScalar, Scalar, visit } from "yaml";

export interface YamlStyle {
	/** Between brackets or braces, where a comma needs quotes too. */
	readonly inFlow: boolean;
	/** A node whose quotes are to be copied. */
	readonly like?: unknown;
}

/** A value as YAML on one line, with quotes only where they are needed or asked for. */
export function yamlText(value: unknown, { inFlow, like }: YamlStyle): string {
	const document = new Document([value], { aliasDuplicateObjects: false });
	const quotes = quotesOf(like);

	visit(document, {
		Collection(_key, node, ancestors) {
			node.flow = inFlow || ancestors.length > 1;
		},
		Scalar(_key, node) {
			if (typeof node.value !== "string") return;

			node.type = /[\p{Cc}\u2028\u2029]/u.test(node.value) ? Scalar.QUOTE_DOUBLE : quotes;
		},
	});

	const list = document.toString({
		lineWidth: 0,
		blockQuote: false,
		doubleQuotedAsJSON: true,
		flowCollectionPadding: false,
	});

	return inFlow ? list.slice("[".length, -"]\n".length) : list.slice("- ".length, -"\n".length);
}

function quotesOf(node: unknown): Scalar.Type | undefined {
	const type = isScalar(node) ? node.type : undefined;

	return type === Scalar.QUOTE_DOUBLE || type === Scalar.QUOTE_SINGLE ? type : undefined;
}
