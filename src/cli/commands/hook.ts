import type { Command } from "commander";
import { HOOK_EVENTS, type HookEvent } from "../../companion/hooks/events";
import { hookHost, hostThatSent } from "../../companion/hooks/hosts";
import { openVault } from "../open-vault";
import { optionsOf } from "../options";
import type { HookOptions } from "../run-hook";
import { closingAfter } from "../run-tool";

const DESCRIPTIONS: Record<HookEvent, string> = {
	"session-start": "give the agent its identity, MEMORY, USER, signals and the registry",
	prompt: "give the agent the learnings that have a trigger in the prompt",
	"session-end": "save the transcript, if connect --save-sessions turned that on",
};

const CLIENT = [
	"--client <client>",
	"claude-code, codex or gemini (default: told by the input)",
] as const;

/** The launcher runs a plain `sparks hook EVENT` from a small bundle of its own, without this. */
export function addHook(program: Command): void {
	const hook = program
		.command("hook")
		.description("answer an agent's hook, whose JSON is on standard input");

	for (const event of HOOK_EVENTS) {
		hook
			.command(event)
			.description(DESCRIPTIONS[event])
			.option(...CLIENT)
			.option("--home <folder>", "the Sparks home, in place of SPARKS_HOME")
			.action(async (_options, command: Command) => {
				const { runHook } = await import("../run-hook");

				await runHook(event, optionsOf<HookOptions>(command));
			});
	}

	hook
		.command("save-session", { hidden: true })
		.argument("<file>")
		.option(...CLIENT)
		.option("--project <name>")
		.action((file: string, _options, command: Command) => save(file, command));
}

async function save(file: string, command: Command): Promise<void> {
	const { client, project, ...options } = optionsOf<HookOptions & { project?: string }>(command);
	const { saveSession } = await import("../../companion/hooks/save-session");
	const host = hookHost(client) ?? hostThatSent({ transcript_path: file });
	const vault = await openVault(options);

	await closingAfter(vault, () => saveSession(file, vault, { host, project }));
}
