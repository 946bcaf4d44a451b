import { writeSync } from "node:fs";
import type { HookEvent } from "../companion/hooks/events";
import { outputFor, type Hook, type Reply } from "../companion/hooks/hook";
import { hookHost, hostThatSent } from "../companion/hooks/hosts";
import { readInput } from "../companion/hooks/input";
import { messageOf } from "../vault/errors";
import { clip } from "../vault/wording";
import { chosenVault, connectedVault, enclosingVault, namedVault } from "./find-vault";
import type { SharedOptions } from "./options";
import { warn } from "./output";

export interface HookOptions extends SharedOptions {
	readonly client?: string;
	/** The Sparks home. A hook's settings have no place for a variable, and no syntax suits every shell. */
	readonly home?: string;
}

const HANDLERS: Record<HookEvent, (hook: Hook) => Promise<Reply>> = {
	"session-start": async (hook) =>
		(await import("../companion/hooks/from-notes")).startSession(hook),
	prompt: async (hook) => (await import("../companion/hooks/prompt")).answerPrompt(hook),
	"session-end": async (hook) => (await import("../companion/hooks/session-end")).endSession(hook),
};

/** Answers, and ends the process with 0 whatever happens. A fault is told at the session's start. */
export async function runHook(event: HookEvent, options: HookOptions): Promise<void> {
	if (options.home) process.env.SPARKS_HOME = options.home;

	const input = await readInput(process.stdin);
	const host = hookHost(options.client) ?? hostThatSent(input);
	let reply: Reply = {};

	try {
		const folder = input.cwd ?? process.cwd();
		const name = chosenVault(options.vault);
		const root =
			name === undefined ? (enclosingVault(folder) ?? connectedVault(host.id)) : namedVault(name);

		if (options.verbose) warn(root ? `using the vault ${root}` : "there is no vault");
		if (root) reply = await HANDLERS[event]({ host, input, root, folder });
	} catch (error) {
		// Gemini CLI would show standard error at every prompt.
		if (options.verbose) warn(messageOf(error));
		if (event === "session-start")
			reply = { message: `Sparks gave no memory: ${clip(messageOf(error), 400)}` };
	}

	await print(outputFor(host, event, reply));

	// The input may still be open, and closing things in good order would keep the agent waiting.
	process.exit(0);
}

/** Setting up `process.stdout` takes time, so it is left for what the pipe will not take at once. */
async function print(text: string): Promise<void> {
	let rest = Buffer.from(text);

	try {
		while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
	} catch {
		await new Promise((resolve) => process.stdout.on("error", resolve).write(rest, resolve));
	}
}
