import { missingCloser } from "../../markdown/captures/open-blocks";
import { markedBlocks, withMarkedBlock, type MarkedBlock } from "../../markdown/marked-block";
import { lineEndingOf, withLineEndings } from "../../markdown/text";
import { sha256 } from "../../vault/bytes";

const NAME = "contract";
const REMARK = "(sparks init rewrites this part; write your own rules outside it)";
const CHECKSUM_LENGTH = 8;

/** yogirk/sparks writes its contract with no markers, from this heading to this sentence. */
const GO_OPENING = /^# Sparks: Runtime Contracts\r?$/m;
const GO_CLOSING = /Any reimplementation of Sparks must preserve them\.(?:\r?\n)?/;

interface Span {
	readonly start: number;
	readonly end: number;
}

export function contractBlockIn(text: string): MarkedBlock | undefined {
	return markedBlocks(text).find(({ name }) => name === NAME);
}

/** Whether someone has changed the words between our markers. */
export async function isEdited({ remark, content }: MarkedBlock): Promise<boolean> {
	return !remark.includes(await checksumOf(content));
}

/** Refreshes our block, or adds it at the end. */
export async function withContract(text: string, content: string): Promise<string> {
	const remark = `${await checksumOf(content)} ${REMARK}`;

	return withMarkedBlock(contractBlockIn(text) ? text : closed(text), {
		name: NAME,
		remark,
		content,
	});
}

export function hasGoContract(text: string): boolean {
	return goContractIn(text) !== undefined;
}

export function withoutGoContract(text: string): string {
	const span = goContractIn(text);

	return span ? cut(text, span) : text;
}

/** What the person wrote. */
export function withoutContracts(text: string): string {
	const ours = markedBlocks(text).filter(({ name }) => name === NAME);

	return withoutGoContract(ours.reduceRight(cut, text));
}

function goContractIn(text: string): Span | undefined {
	const start = text.search(GO_OPENING);
	const closing = start === -1 ? null : GO_CLOSING.exec(text.slice(start));

	return closing ? { start, end: start + closing.index + closing[0].length } : undefined;
}

function cut(text: string, { start, end }: Span): string {
	return text.slice(0, start) + text.slice(end);
}

/** Markers inside a code fence that was left open would never be found again. */
function closed(text: string): string {
	const closer = missingCloser(text);

	if (!closer) return text;

	return (
		text + withLineEndings(`${text.endsWith("\n") ? "" : "\n"}${closer}\n`, lineEndingOf(text))
	);
}

/** Of letters and digits alone, so that a Markdown formatter's work is not taken for an edit. */
async function checksumOf(content: string): Promise<string> {
	return (await sha256(content.replace(/[^\p{L}\p{N}]/gu, ""))).slice(0, CHECKSUM_LENGTH);
}
