#!/usr/bin/env node
import { CommanderError } from "commander";
import { SparksError } from "../vault/errors";
import { printFailure, surviveClosedPipes } from "./output";
import { createProgram } from "./program";

/** Sets the exit code and returns. `process.exit` would cut off output that a pipe has not taken. */
async function main(typed: readonly string[]): Promise<void> {
	const args = typed.length === 0 ? ["--help"] : typed.map(withoutJsonValue);

	surviveClosedPipes();

	try {
		await createProgram().parseAsync(args, { from: "user" });
	} catch (error) {
		const json = args.lastIndexOf("--json") > args.lastIndexOf("--no-json");

		if (!(error instanceof CommanderError)) printFailure(error, json);
		else if (isHelpOrVersion(error)) process.exitCode = error.exitCode;
		else printFailure(usageError(error), json);
	}
}

/** Scripts for the Go program write `--json=false`. Commander's switches take no value. */
function withoutJsonValue(arg: string): string {
	if (/^--json=(true|t|1)$/i.test(arg)) return "--json";
	if (/^--json=(false|f|0)$/i.test(arg)) return "--no-json";

	return arg;
}

/** Commander throws after printing these, too. */
function isHelpOrVersion(error: CommanderError): boolean {
	return error.exitCode === 0 || error.code === "commander.help";
}

function usageError(error: CommanderError): SparksError {
	const problem = error.message.replace(/^error: /, "").replace("\n", " ");

	return new SparksError("invalid_input", `${problem} (see --help)`);
}

void main(process.argv.slice(2));
