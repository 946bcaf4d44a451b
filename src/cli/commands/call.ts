import { text as readAll } from "node:stream/consumers";
import type { Command } from "commander";
import { blocksOf } from "../../operations/blocks";
import { messageOf, SparksError } from "../../vault/errors";
import { allowOption, type AllowOptions } from "../allow-option";
import { AT_THE_TERMINAL } from "../open-vault";
import { optionsOf } from "../options";
import { present, printJson, warn } from "../output";
import { answeringRepo } from "../repo-call";
import { runTool } from "../run-tool";

export function addCall(program: Command): void {
	program
		.command("call")
		.description("run any operation by its MCP tool's name")
		.argument("<tool>", "such as sparks_read, or just read")
		.argument("[json]", "the arguments as a JSON object, or - to read that from standard input")
		.addOption(allowOption())
		.action(async (tool: string, json: string | undefined, _options, command: Command) => {
			const options = optionsOf<AllowOptions>(command);
			const input = parseArguments(json === "-" ? await readAll(process.stdin) : (json ?? "{}"));
			const name = tool.startsWith("sparks_") ? tool : `sparks_${tool}`;
			const call = answeringRepo(options, () => runTool(options, name, input));
			const [result, ...following] = blocksOf(await call(name, input, AT_THE_TERMINAL));

			if (typeof result === "string") present({ markdown: result }, options.json, () => [result]);
			else printJson(result);

			// Standard output stays one JSON value.
			for (const block of following) warn(JSON.stringify(block));
		});
}

function parseArguments(json: string): object {
	const wanted = `The arguments must be a JSON object, such as '{"path":"wiki/index.md"}'`;
	let value: unknown;

	try {
		value = JSON.parse(json);
	} catch (error) {
		throw new SparksError("invalid_input", `${wanted}: ${messageOf(error)}.`);
	}

	if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;

	throw new SparksError("invalid_input", `${wanted}.`);
}
