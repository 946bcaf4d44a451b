import { parseArgs } from "node:util";
import { isHookEvent } from "../companion/hooks/events";
import { runHook } from "./run-hook";

// Not strict: an option from another version of Sparks must not fail the agent.
const { values, positionals } = parseArgs({
	args: process.argv.slice(3),
	strict: false,
	options: {
		client: { type: "string" },
		home: { type: "string" },
		vault: { type: "string" },
		verbose: { type: "boolean", short: "v" },
	},
});

const [event] = positionals;
const textOf = (value: unknown): string | undefined =>
	typeof value === "string" ? value : undefined;

if (isHookEvent(event)) {
	void runHook(event, {
		client: textOf(values.client),
		home: textOf(values.home),
		vault: textOf(values.vault),
		verbose: values.verbose === true,
	});
}
