/** Whether a Node error carries one of these codes, such as `ENOENT`. */
export function hasCode(error: unknown, ...codes: readonly string[]): boolean {
	// Not `instanceof`: in Electron, Node's errors and the window's come from different realms.
	const code = (error as { code?: unknown } | undefined)?.code;

	return typeof code === "string" && codes.includes(code);
}

/** The path leads to nothing, whether for want of a file or of a folder on the way. */
export function isMissing(error: unknown): boolean {
	return hasCode(error, "ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG");
}

export function isDenied(error: unknown): boolean {
	return hasCode(error, "EACCES", "EPERM");
}

/** The action's result, or undefined when its path leads to nothing. */
export function unlessMissing<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch (error) {
		if (isMissing(error)) return undefined;

		throw error;
	}
}

/** Runs the action now, and turns what it throws into a rejection. */
export function promised<Result>(action: () => Result): Promise<Result> {
	return new Promise((resolve) => resolve(action()));
}
