/** Each running harness listens here for errors that Obsidian would only print to its console. */
export const failureListeners = new Set<(error: unknown) => void>();

export function reportFailure(error: unknown): void {
	console.error(error);
	for (const listener of failureListeners) listener(error);
}

/** Runs a plugin's callback. Whether it throws or rejects, the app carries on. */
export function guarded<T>(callback: () => T): T | undefined {
	try {
		const result = callback();
		if (result instanceof Promise) result.catch(reportFailure);

		return result;
	} catch (error) {
		reportFailure(error);

		return undefined;
	}
}
