import {
	parse,
	parseTree,
	printParseErrorCode,
	stripComments,
	type Node,
	type ParseError,
} from "jsonc-parser";
import { applySplices, indentAt, insertion, type Splice } from "../../markdown/edits/splice";
import { lineAt, lineEndingOf } from "../../markdown/text";
import { nested, type Path, type SettingsSyntax } from "./settings-syntax";

/** Blanks and comments. */
const TRIVIA = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
const REST_OF_LINE = /(?:[ \t]*(?:\/\/.*|\/\*[^]*?\*\/))*(?:[ \t]+(?=[\r\n]))?/y;

/**
 * JSON, with or without comments. The edits are our own, because those of jsonc-parser lay out the
 * neighbouring lines afresh, and take the comments beside a removed value with it.
 */
export function jsonSyntax(allowTrailingComma: boolean): SettingsSyntax {
	const options = { allowTrailingComma, allowEmptyContent: true };

	return {
		read(text) {
			const errors: ParseError[] = [];
			const data: unknown = parse(text, errors, options);
			const [fault] = errors;
			if (!fault) return data === undefined ? {} : data;

			const cause = printParseErrorCode(fault.error)
				.replace(/\B[A-Z]/g, " $&")
				.toLowerCase();

			throw new Error(`it is not valid JSON on line ${lineAt(text, fault.offset)} (${cause})`);
		},

		set(text, path, value) {
			const root = parseTree(text, [], options);
			if (root) return setIn(text, root, path, value);

			const ending = lineEndingOf(text);
			const head = text === "" || text.endsWith("\n") ? text : text + ending;

			return this.set(`${head}{}${ending}`, path, value);
		},

		hasComment(text, path) {
			const root = parseTree(text, [], options);
			const node = path.reduce((parent, step) => parent && valueOf(memberOf(parent, step)), root);
			const written = node ? text.slice(node.offset, endOf(node)) : "";

			return stripComments(written, " ") !== written;
		},
	};
}

/** Of two equal keys, every reader takes the last. jsonc-parser's own search takes the first. */
function memberOf(parent: Node, step: Path[number]): Node | undefined {
	return typeof step === "number"
		? parent.children?.[step]
		: parent.children?.findLast(({ children }) => children?.[0]?.value === step);
}

function valueOf(member: Node | undefined): Node | undefined {
	return member?.type === "property" ? member.children?.[1] : member;
}

function setIn(text: string, parent: Node, [step = "", ...rest]: Path, value: unknown): string {
	const member = memberOf(parent, step);
	const node = valueOf(member);

	if (!member || !node)
		return value === undefined ? text : appended(text, parent, step, nested(rest, value));
	if (rest.length > 0) return setIn(text, node, rest, value);
	if (value === undefined) return removed(text, parent, member);

	const json = laidOut(text, value, indentBefore(text, member.offset));

	return applySplices(text, [{ start: node.offset, end: endOf(node), text: json }]);
}

function appended(text: string, parent: Node, step: string | number, value: unknown): string {
	const last = parent.children?.at(-1);
	const ending = lineEndingOf(text);
	const outer = indentAt(text, parent.offset);
	const indent = last ? indentBefore(text, last.offset) : outer + unitOf(text);
	const key = typeof step === "string" ? `${JSON.stringify(step)}: ` : "";
	const member =
		(indent === undefined ? " " : ending + indent) + key + laidOut(text, value, indent);

	if (!last) {
		const start = after(REST_OF_LINE, text, parent.offset + 1);
		const isClosedHere = !text.slice(start, endOf(parent)).includes("\n");

		return applySplices(text, [insertion(start, member + (isClosedHere ? ending + outer : ""))]);
	}

	const comma = commaAfter(text, last);
	const end = comma === undefined ? endOf(last) : comma + 1;

	// A comment at the end of the line stays with its own member.
	const place = indent === undefined ? end : after(REST_OF_LINE, text, end);

	// The new member ends with a comma if the last one did.
	return applySplices(
		text,
		comma === undefined
			? [insertion(end, ","), insertion(place, member)]
			: [insertion(place, `${member},`)],
	);
}

function removed(text: string, parent: Node, member: Node): string {
	const siblings = parent.children ?? [];
	const previous = siblings[siblings.indexOf(member) - 1];
	const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
	const cut = (start: number, end: number): Splice => ({ start, end, text: "" });

	// The line goes too, unless what follows would then join the line above, which may be a comment.
	const indent = indentBefore(text, member.offset);
	const endsLine = /^,?[ \t]*[\r\n]/.test(text.slice(endOf(member)));
	const lead = (indent !== undefined && endsLine ? /\r?\n[ \t]*$/ : / ?$/).exec(
		text.slice(Math.max(0, lineStart(text, member.offset) - 2), member.offset),
	);
	const cuts = [cut(member.offset - (lead?.[0].length ?? 0), endOf(member))];

	if (comma !== undefined) cuts.push(cut(comma, comma + 1));

	const edited = applySplices(text, cuts);
	const inside = parent.offset + 1;

	return edited.slice(0, inside) + edited.slice(inside).replace(/^\s+(?=[\]}])/, "");
}

/** With no indent, it is on one line, as its neighbours are. */
function laidOut(text: string, value: unknown, indent: string | undefined): string {
	if (indent === undefined) return JSON.stringify(value);

	return JSON.stringify(value, undefined, unitOf(text)).replaceAll(
		"\n",
		lineEndingOf(text) + indent,
	);
}

function unitOf(text: string): string {
	return /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
}

/** Undefined unless only blanks stand before the offset on its line. */
function indentBefore(text: string, offset: number): string | undefined {
	const before = text.slice(lineStart(text, offset), offset);

	return before.trim() === "" ? before : undefined;
}

function commaAfter(text: string, node: Node): number | undefined {
	const at = after(TRIVIA, text, endOf(node));

	return text[at] === "," ? at : undefined;
}

function after(pattern: RegExp, text: string, offset: number): number {
	pattern.lastIndex = offset;

	return offset + (pattern.exec(text)?.[0].length ?? 0);
}

function lineStart(text: string, offset: number): number {
	return text.lastIndexOf("\n", offset) + 1;
}

function endOf({ offset, length }: Node): number {
	return offset + length;
}
