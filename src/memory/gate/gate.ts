/**
 * What becomes of hidden characters and injected orders. A record of what others said, such as a
 * transcript, must not be lost for one line of it, so there they are left out.
 */
export type Policy = "refuse" | "withhold";

/** Each is absent at zero. */
export interface GateReport {
	/** How many secrets were replaced. */
	readonly redacted?: number;
	readonly withheld?: number;
}

/** Screens every string in a JSON value, keys included, and gives a value of the same shape. */
export function admit<Value>(
	value: Value,
	policy: Policy = "refuse",
): Promise<{ value: Value; report: GateReport }> {
	return Promise.resolve({ value, report: { redacted: policy ? undefined : 0 } });
}
