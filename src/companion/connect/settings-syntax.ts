export type Path = readonly (string | number)[];

/** Reads one kind of settings file, and edits it so that every other byte stays. */
export interface SettingsSyntax {
	/** Throws an error whose message gives the line and the cause, and quotes nothing. */
	read(text: string): unknown;
	/** Undefined removes the value. A list's length as the last step appends to it. */
	set(text: string, path: Path, value: unknown): string;
	/** Whether removing the value would take a comment with it. */
	hasComment(text: string, path: Path): boolean;
}

export function valueAt(data: unknown, path: Path): unknown {
	return path.reduce<unknown>(
		(value, step) => (value as Record<string | number, unknown> | null | undefined)?.[step],
		data,
	);
}

/** The value inside as many objects and lists as the path names. */
export function nested(path: Path, value: unknown): unknown {
	return path.reduceRight(
		(inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }),
		value,
	);
}
