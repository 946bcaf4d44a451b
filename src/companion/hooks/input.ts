import type { Readable } from "node:stream";

const FIELDS = [
	"cwd",
	"hook_event_name",
	"prompt",
	"transcript_path",
	"timestamp",
	"turn_id",
] as const;

export type HookInput = Partial<Record<(typeof FIELDS)[number], string>>;

const LONGEST_WAIT_MILLISECONDS = 1_000;

/** Ends with the first whole object, since the input may never be closed. Anything else is empty. */
export function readInput(stdin: Readable): Promise<HookInput> {
	return new Promise((resolve) => {
		let text = "";

		const finish = (input: HookInput = {}): void => {
			clearTimeout(timer);
			resolve(input);
		};

		// On a busy machine the time can be up with input waiting, which is read before an immediate.
		const timer = setTimeout(() => setImmediate(() => finish()), LONGEST_WAIT_MILLISECONDS);

		stdin.on("error", () => finish()).on("end", () => finish());

		stdin.setEncoding("utf8").on("data", (chunk: string) => {
			text += chunk;

			const input = chunk.trimEnd().endsWith("}") ? parse(text) : undefined;

			if (input) finish(input);
		});
	});
}

function parse(text: string): HookInput | undefined {
	try {
		// Trimming also drops the byte order mark that PowerShell's pipes add.
		const given = JSON.parse(text.trim()) as Record<string, unknown>;
		const fields = FIELDS.filter((key) => typeof given[key] === "string" && given[key] !== "");

		return Object.fromEntries(fields.map((key) => [key, given[key]]));
	} catch {
		return undefined;
	}
}
