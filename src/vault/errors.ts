export type ErrorCode =
	| "not_found"
	| "invalid_input"
	| "conflict"
	| "ambiguous"
	| "raw_immutable"
	| "forbidden"
	| "too_large"
	| "busy"
	| "outcome_unknown"
	| "no_wiki"
	| "invalid_profile"
	| "unsupported_encoding"
	| "unsupported_version"
	| "io_error"
	| "internal";

export type ErrorDetails = Readonly<Record<string, unknown>>;

/** A failure as it crosses a wire: the message, the code, and whatever helps, such as `candidates`. */
export interface Failure extends ErrorDetails {
	readonly error: string;
	readonly code: ErrorCode;
}

/** The one error type. Its code is stable, and its message says what to do next. */
export class SparksError extends Error {
	override readonly name = "SparksError";

	constructor(
		readonly code: ErrorCode,
		message: string,
		readonly details: ErrorDetails = {},
	) {
		super(message);
	}
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** Anything but a SparksError is a fault of ours, and is reported as one. */
export function toFailure(error: unknown): Failure {
	if (error instanceof SparksError) {
		return { error: error.message, code: error.code, ...error.details };
	}

	return { error: `Sparks failed unexpectedly: ${messageOf(error)}`, code: "internal" };
}

export function fromFailure({ error, code, ...details }: Failure): SparksError {
	return new SparksError(code, error, details);
}
