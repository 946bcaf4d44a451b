import { createInterface } from "node:readline";

interface Terminal {
	readonly input: NodeJS.ReadableStream & { readonly isTTY?: boolean };
	readonly output: NodeJS.WritableStream & { readonly isTTY?: boolean };
}

/** Enter alone means yes. With nobody at a terminal to ask, or after Ctrl+D, the answer is no. */
export function confirm(
	question: string,
	{ input, output }: Terminal = { input: process.stdin, output: process.stdout },
): Promise<boolean> {
	if (!input.isTTY || !output.isTTY) return Promise.resolve(false);

	const lines = createInterface({ input, output });

	return new Promise((resolve) => {
		lines.on("close", () => resolve(false));

		lines.question(`${question} [Y/n] `, (answer) => {
			resolve(/^(?:y|yes)?$/i.test(answer.trim()));
			lines.close();
		});
	});
}
