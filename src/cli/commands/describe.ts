import type { Command } from "commander";
import { optionsOf } from "../options";
import { present } from "../output";
import { runTool } from "../run-tool";

export function addDescribe(program: Command): void {
	program
		.command("describe")
		.description("print the contract that an agent follows in this vault")
		.argument("[topic]", "one part of it, in more detail")
		.action(async (topic: string | undefined, _options, command: Command) => {
			const options = optionsOf(command);
			const markdown = await runTool<string>(options, "sparks_describe", { topic });

			present({ markdown }, options.json, () => [markdown]);
		});
}
