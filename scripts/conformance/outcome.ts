import { execFile } from "node:child_process";

export interface Outcome {
	name: string;
	passed: number;
	failures: string[];
}

/** The official tools need Node 22, which `NODE_22` may name while the bridge runs on Node 20. */
export const NODE_22 = process.env.NODE_22 ?? process.execPath;

/** Not in step, since the bridge that it talks to runs in this process. It never rejects. */
export function runNode(args: string[], home: string) {
	const options = { cwd: home, env: { ...process.env, HOME: home, USERPROFILE: home } };

	return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
		execFile(NODE_22, args, options, (error, stdout, stderr) =>
			resolve({ failed: error !== null, stdout, stderr }),
		);
	});
}
