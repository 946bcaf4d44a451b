import { InvalidArgumentError, type Command } from "commander";

/** Every command takes these, before or after its name. */
export interface SharedOptions {
	readonly vault?: string;
	/** Undefined unless `--json` or `--json=false` was given. */
	readonly json?: boolean;
	readonly verbose?: boolean;
}

/** An option after the command's name outranks one before it, which may come from a shell alias. */
export function optionsOf<Own = unknown>(command: Command): Own & SharedOptions {
	return { ...command.optsWithGlobals<SharedOptions>(), ...command.opts<Own & SharedOptions>() };
}

export function wholeNumber(text: string): number {
	if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError("It must be a whole number.");

	return Number(text);
}

/** As `wholeNumber`, where the Go program also takes a negative one. */
export function integer(text: string): number {
	return text.startsWith("-") ? -wholeNumber(text.slice(1)) : wholeNumber(text);
}

/** For an option that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
	return [...earlier, text];
}

/** For `--entries 1,3 --entries 4`. An empty value is the empty list. */
export function wholeNumbers(text: string, earlier: readonly number[] = []): number[] {
	return [...earlier, ...commaSeparated(text).map(wholeNumber)];
}

export function commaSeparated(text: string): string[] {
	return text
		.split(",")
		.map((item) => item.trim())
		.filter((item) => item !== "");
}
