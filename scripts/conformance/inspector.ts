import { peerScript } from "../peer";
import { type Outcome, runNode } from "./outcome";

const INSPECTOR = ["@modelcontextprotocol/inspector", "2.12.0"] as const;

const call = (tool: string, ...args: string[]) => [
	...["--method", "tools/call", "--tool-name", tool],
	...args.flatMap((arg) => ["--tool-arg", arg]),
];

/** Each request, and a piece of the right answer. `--strict` also checks that schemas are portable. */
const REQUESTS: [args: string[], expected: string][] = [
	[["--method", "tools/list", "--strict"], "sparks_finalize_ingest"],
	[["--method", "prompts/list"], '"ingest"'],
	[["--method", "prompts/get", "--prompt-name", "ingest"], "sparks_prepare_ingest"],
	[call("sparks_log", "action=note", "title=Inspected"), "wiki/log.md"],
	[call("sparks_read", "path=wiki/log.md", "limit=20000"), "note | Inspected"],
];

export async function* runInspector(
	{ url, token }: { url: string; token: string },
	scratch: string,
): AsyncGenerator<Outcome> {
	const command = [peerScript(...INSPECTOR), "--cli", url, "--transport", "http"];

	for (const era of ["legacy", "modern"]) {
		const options = ["--protocol-era", era, "--header", `Authorization: Bearer ${token}`];
		const failures: string[] = [];

		for (const [args, expected] of REQUESTS) {
			const { failed, stdout, stderr } = await runNode([...command, ...options, ...args], scratch);

			if (failed || !stdout.includes(expected)) {
				failures.push(`${args.join(" ")}: ${stderr || stdout}`);
			}
		}

		yield { name: `Inspector, ${era}`, passed: REQUESTS.length - failures.length, failures };
	}
}
