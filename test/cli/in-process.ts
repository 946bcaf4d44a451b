import { vi } from "vitest";
import { run } from "../../src/cli/run";
import type { Run } from "../support/cli";

/** The command on a vault, without the cost of a process. Only one may run at a time. */
export function commandOn(root: string) {
	async function sparks(...args: string[]): Promise<Run> {
		const output = { stdout: "", stderr: "" };

		const spies = (["stdout", "stderr"] as const).map((stream) =>
			vi.spyOn(process[stream], "write").mockImplementation((text) => {
				output[stream] += text;

				return true;
			}),
		);

		try {
			await run(["--vault", root, ...args]);

			return { code: Number(process.exitCode ?? 0), ...output };
		} finally {
			process.exitCode = undefined;
			for (const spy of spies) spy.mockRestore();
		}
	}

	/** What a command that must succeed prints. */
	async function text(...args: string[]): Promise<string> {
		const { code, stdout, stderr } = await sparks(...args);
		if (code !== 0) throw new Error(`sparks ${args.join(" ")} failed: ${stderr}${stdout}`);

		return stdout;
	}

	return {
		sparks,
		text,
		json: async (...args: string[]) => JSON.parse(await text(...args, "--json")),
	};
}
