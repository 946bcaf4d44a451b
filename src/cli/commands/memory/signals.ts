import type { Command } from "commander";
import type { Signal } from "../../../memory/signals/signal-note";
import { withPaging } from "../../paging";
import { indented, orElse, runAction, textOf } from "./run-action";

const TOOL = "sparks_signals";

export function addSignals(memory: Command): void {
	const signals = memory
		.command("signals")
		.description('messages to and from agents, to whom you are "sparks"');

	signals
		.command("send")
		.description("leave a message for an agent")
		.argument("<text...>", "or - to read it from standard input")
		.option("--to <client>", "its name (default: all)")
		.action(async (words: string[], _options, command: Command) => {
			const input = { action: "send", content: await textOf(words) };

			await runAction<Signal>(command, TOOL, input, ({ id, to }) => [`Sent ${id} to ${to}.`]);
		});

	withPaging(signals.command("read"))
		.description("print the messages that wait for you")
		.option("--all", "also those that you sent or have acknowledged")
		.action((_options, command: Command) =>
			runAction(command, TOOL, { action: "read" }, readLines),
		);

	signals
		.command("ack")
		.description("acknowledge a message")
		.argument("<id>")
		.action((id: string, _options, command: Command) =>
			runAction(command, TOOL, { action: "ack", id }, () => [`Acknowledged ${id}.`]),
		);
}

function readLines({ signals }: { signals: readonly Signal[] }): readonly string[] {
	const lines = signals.map(({ id, from, to, content, acknowledged_by: readers }) => {
		const state = readers.length > 0 ? `, acknowledged by ${readers.join(", ")}` : "";

		return indented(`${id}  from ${from} to ${to}${state}\n${content}`);
	});

	return orElse(lines, "There are no signals.");
}
