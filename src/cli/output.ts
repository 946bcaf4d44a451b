import { hasCode } from "../node/system-errors";
import { messageOf, SparksError, toFailure, type Failure } from "../vault/errors";

/** All but tab and line feed. A note's text or name must not be able to steer the terminal. */
const CONTROL_CHARACTERS = /[^\P{Cc}\t\n]/gu;

/** When `head` has read enough, the work in hand must still finish and be saved. */
export function surviveClosedPipes(): void {
	process.stderr.on("error", () => undefined);

	process.stdout.on("error", (error) => {
		if (hasCode(error, "EPIPE", "ERR_STREAM_DESTROYED")) return;

		warn(`cannot write the output: ${messageOf(error)}`);
		process.exitCode = 1;
	});
}

export function printLines(lines: readonly string[]): void {
	if (lines.length === 0) return;

	process.stdout.write(`${printable(lines.join("\n")).trimEnd()}\n`);
}

export function printJson(value: unknown): void {
	process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

export function present<Result>(
	result: Result,
	json: boolean | undefined,
	asLines: (result: Result) => readonly string[],
): void {
	if (json) printJson(result);
	else printLines(asLines(result));
}

export function warn(message: string): void {
	process.stderr.write(`sparks: ${printable(message)}\n`);
}

export function printFailure(error: unknown, json: boolean): void {
	const failure = toFailure(isSystemError(error) ? asDiskFailure(error) : error);

	warn(failure.error);

	if (json) printJson(failure);
	else adviceLines(failure).forEach(warn);

	process.exitCode = 1;
}

/** A heading with its items indented beneath it, or nothing when there are none. */
export function section(heading: string, items: readonly string[]): string[] {
	return items.length === 0 ? [] : ["", heading, ...items.map((item) => `  ${item}`)];
}

/** In the order in which each value first appears. */
export function groupedBy<Item, Key extends keyof Item>(
	items: readonly Item[],
	key: Key,
): [Item[Key], Item[]][] {
	const groups = new Map<Item[Key], Item[]>();

	for (const item of items) {
		const group = groups.get(item[key]) ?? [];

		group.push(item);
		groups.set(item[key], group);
	}

	return [...groups];
}

function adviceLines({ candidates, lines, hint }: Failure): string[] {
	const listOf = (detail: unknown): string[] => (Array.isArray(detail) ? detail.map(String) : []);
	const places = listOf(lines).map((line) => ` (line ${line})`);

	return [
		...listOf(candidates).map((name, index) => `  ${name}${places[index] ?? ""}`),
		...(typeof hint === "string" ? [hint] : []),
	];
}

function printable(text: string): string {
	return text.replaceAll("\r\n", "\n").replace(CONTROL_CHARACTERS, "\uFFFD");
}

function isSystemError(error: unknown): error is Error {
	return error instanceof Error && "syscall" in error;
}

function asDiskFailure(error: Error): SparksError {
	return new SparksError("io_error", `The system refused: ${error.message}`);
}
