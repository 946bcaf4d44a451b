import { CommanderError } from "commander";
import { SparksError } from "../vault/errors";
import { printFailure } from "./output";
import { createProgram } from "./program";
import { withoutSwitchValues } from "./switch-values";

/** Sets the exit code and returns. `process.exit` would cut off output that a pipe has not taken. */
export async function run(typed: readonly string[]): Promise<void> {
	const program = createProgram();
	const args = typed.length === 0 ? ["--help"] : withoutSwitchValues(typed, program);

	try {
		await program.parseAsync(args, { from: "user" });
	} catch (error) {
		const json = args.lastIndexOf("--json") > args.lastIndexOf("--no-json");

		if (!(error instanceof CommanderError)) printFailure(error, json);
		else if (isHelpOrVersion(error)) process.exitCode = error.exitCode;
		else printFailure(usageError(error), json);
	}
}

/** Commander throws after printing these, too. */
function isHelpOrVersion(error: CommanderError): boolean {
	return error.exitCode === 0 || error.code === "commander.help";
}

function usageError(error: CommanderError): SparksError {
	const problem = error.message.replace(/^error: /, "").replace("\n", " ");

	return new SparksError("invalid_input", `${problem} (see --help)`);
}
