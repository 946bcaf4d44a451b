import * as z from "zod";
import type { Signal } from "../memory/signals/signal-note";
import {
	acknowledgeSignal,
	sendSignal,
	signalsOf,
	waitingSignals,
} from "../memory/signals/signals";
import { largestThatFits, sizeOf } from "../vault/fitting";
import { compareText } from "../vault/paths";
import { clip } from "../vault/wording";
import { paging, shortText } from "./fields";
import { FRAME, needing } from "./memory-actions";
import { defineOperation } from "./operation";
import { budgetFor, paginate } from "./paging";

export const signals = defineOperation({
	name: "sparks_signals",
	title: "Signals between agents",
	description: "Messages between agents. read gives yours until you ack each by id.",
	input: z.strictObject({
		action: z.enum(["send", "read", "ack"]),
		to: shortText().optional().describe("A client's name; default: all"),
		content: z.string().trim().min(1).optional(),
		id: shortText().optional(),
		all: z.boolean().optional().describe("Also sent and acked"),
		...paging,
	}),
	set: "memory",
	access: "read",
	writes: ({ action }) => action !== "read",
	freshness: "watch",

	async run(wiki, input, caller): Promise<object> {
		const { name } = caller;

		if (input.action === "send") return sendSignal(wiki, name, needing(input, "content"));
		if (input.action === "ack") return acknowledgeSignal(wiki, name, needing(input, "id").id);

		const found = await (input.all ? signalsOf : waitingSignals)(wiki, name);
		const sorted = found.sort((a, b) => compareText(a.path, b.path));
		const room = budgetFor(caller, input.limit) - FRAME;
		const { items, ...rest } = paginate(
			sorted,
			({ path }) => path,
			input,
			room,
			(each) => within(room, each),
		);

		return { you: name, signals: items, ...rest };
	},
});

/** The whole of a signal that is cut is in its note. */
function within(room: number, signal: Signal): Signal & { truncated?: true } {
	if (sizeOf(signal) <= room) return signal;

	const cutTo = (length: number): Signal => ({ ...signal, content: clip(signal.content, length) });
	const length = largestThatFits(room, (each) => sizeOf(cutTo(each)) <= room - FRAME);

	return { ...cutTo(Math.max(1, length)), truncated: true };
}
