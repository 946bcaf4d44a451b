import { isScalar, isSeq, Scalar, visit, type Document, type YAMLSeq } from "yaml";
import { parseForEditing, propertiesOf } from "../../markdown/frontmatter";
import type { Properties } from "../../markdown/metadata";
import { messageOf, SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";

const EXAMPLE = 'Give lines such as "tags: [a, b]", and "draft: null" to remove a key.';

/** Reads the YAML of an edit, with or without its fences. */
export function readGivenProperties(yaml: string): Properties {
	const properties = parse(yaml.trimEnd().replace(/\n---$/, ""));

	if (Object.keys(properties).length > 0) return properties;

	throw new SparksError("invalid_input", `properties holds no key. ${EXAMPLE}`);
}

function parse(yaml: string): Properties {
	try {
		return propertiesOf(asMeant(parseForEditing(yaml)));
	} catch (error) {
		throw new SparksError(
			"invalid_input",
			`properties is not valid YAML: ${clip(messageOf(error))}. ${EXAMPLE}`,
		);
	}
}

/** Where a value lacks its quotes, YAML would store something else without a word. */
function asMeant(document: Document): Document {
	visit(document, {
		Seq: (_key, list) => wikilinkIn(list),

		Scalar(_key, node) {
			const { value, source = "", comment } = node;

			if (value === null && source === "" && comment) {
				throw new Error(`#${comment} is read as a comment, unless it has quotes`);
			}

			if (typeof value === "number" && /^(?:0\d+|\d{16,})$/.test(source)) node.value = source;
		},
	});

	return document;
}

/** `[[Ada]]` is read as a list in a list. */
function wikilinkIn({ flow, items }: YAMLSeq): Scalar | undefined {
	const [inner] = items;
	if (!flow || items.length !== 1 || !isSeq(inner) || inner.items.length === 0) return undefined;

	const words = inner.items.map((item) =>
		isScalar(item) && item.type === Scalar.PLAIN ? item.source : undefined,
	);

	return words.includes(undefined) ? undefined : new Scalar(`[[${words.join(", ")}]]`);
}
