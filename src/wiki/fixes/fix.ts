/** Quotes values and mends the opening fence, so that Obsidian can read the properties. */
export interface RepairProperties {
	readonly kind: "repair-properties";
}

/** For keys that are absent or blank. */
export interface AddProperties {
	readonly kind: "add-properties";
	readonly values: Readonly<Record<string, string>>;
}

export interface ReplaceValue {
	readonly kind: "replace-value";
	/** In lower case. */
	readonly key: string;
	readonly from: string;
	readonly to: string;
}

export interface RetargetLink {
	readonly kind: "retarget-link";
	/** Undefined for a link in a property. */
	readonly line: number | undefined;
	readonly from: string;
	readonly to: string;
	/** For a wikilink that has none, so that the page reads as it did. */
	readonly label?: string;
}

/** Puts a backslash before the pipe of a wikilink in a table. */
export interface EscapePipe {
	readonly kind: "escape-pipe";
	readonly line: number;
	readonly target: string;
}

/** Replaces a path in these properties, whether it is a link, stands alone or has a remark. */
export interface MoveSource {
	readonly kind: "move-source";
	readonly keys: readonly string[];
	readonly from: string;
	readonly to: string;
}

/** What a check offers, to mend a finding in the file that it is in. */
export type Fix =
	RepairProperties | AddProperties | ReplaceValue | EscapePipe | RetargetLink | MoveSource;

/**
 * Each stage can bring findings of the next to light: once its YAML can be read a page shows a bad
 * date, and once it has a title a link by that title has one meaning, or two.
 */
export const FIX_STAGES: readonly (readonly Fix["kind"][])[] = [
	["repair-properties"],
	["add-properties", "replace-value", "escape-pipe"],
	["retarget-link", "move-source"],
];

/** Whether only the note's text can tell if it will work. Any sound block can take another key. */
export function mayFail({ kind }: Fix): boolean {
	return kind !== "add-properties";
}
