import { constants } from "node:os";
import { AT_THE_TERMINAL, openVault } from "./open-vault";
import type { SharedOptions } from "./options";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs one operation for the person at the terminal. An undefined argument is left out. */
export async function runTool<Result>(
	options: SharedOptions,
	tool: string,
	input: object = {},
): Promise<Result> {
	const session = await openVault(options);
	const given = Object.fromEntries(Object.entries(input).filter(([, v]) => v !== undefined));

	return closingAfter(session, () => session.call(tool, given, AT_THE_TERMINAL) as Promise<Result>);
}

/** Closes after the work, or on a signal, so a change is never cut short. A second signal kills. */
export async function closingAfter<Result>(
	session: { close(): Promise<void> },
	work: () => Promise<Result>,
): Promise<Result> {
	const stopListening = (): void => STOP_SIGNALS.forEach((signal) => process.off(signal, onSignal));

	const onSignal = (signal: NodeJS.Signals): void => {
		stopListening();
		void session.close().finally(() => process.exit(128 + constants.signals[signal]));
	};

	STOP_SIGNALS.forEach((signal) => process.on(signal, onSignal));

	try {
		return await work();
	} finally {
		await session.close();
		stopListening();
	}
}
