import { SparksError } from "./errors";

const MAX_NAME_BYTES = 255;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Windows refuses the first group in a name, and the second cannot stand in a link. */
const UNPORTABLE_CHARACTER = /[*"<>:|?#^[\]\p{Cc}]/u;

export function folderOf(path: string): string {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
	return path.slice(path.lastIndexOf("/") + 1);
}

/** In lower case and without the dot. Empty when there is none. */
export function extensionOf(path: string): string {
	const name = nameOf(path);
	const dot = name.lastIndexOf(".");

	return dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
}

export function stemOf(path: string): string {
	const name = nameOf(path);
	const dot = name.lastIndexOf(".");

	return dot > 0 ? name.slice(0, dot) : name;
}

/** As Obsidian names a file: only a note goes without its extension. */
export function shownNameOf(path: string): string {
	return isNote(path) ? stemOf(path) : nameOf(path);
}

export function joinPath(folder: string, name: string): string {
	return folder === "" ? name : `${folder}/${name}`;
}

/** The folders above a path, outermost first, without the root. */
export function foldersAbove(path: string): string[] {
	const folder = folderOf(path);

	return folder === "" ? [] : [...foldersAbove(folder), folder];
}

export function isNote(path: string): boolean {
	return extensionOf(path) === "md";
}

export function isInside(path: string, folder: string): boolean {
	return folder === "" || path.startsWith(`${folder}/`);
}

/** The way from a folder to a file, with no "./" before it. */
export function relativePath(folder: string, path: string): string {
	if (!isInside(path, folder)) return `../${relativePath(folderOf(folder), path)}`;

	return folder === "" ? path : path.slice(folder.length + 1);
}

/** With twelve hex digits, the folder in which the plugin's self-check makes its files. */
export const SCRATCH_PREFIX = "sparks-self-check-";

const HIDDEN = new RegExp(`(^|/)(\\.|(node_modules|${SCRATCH_PREFIX}[\\da-f]{12})(/|$))`);

/** Whether a listing of the vault leaves this path out. */
export function isHidden(path: string): boolean {
	return HIDDEN.test(path);
}

/** The form in which two names that differ only by case or Unicode form are equal. */
export function fold(text: string): string {
	return text.normalize("NFC").toLowerCase();
}

/** By code unit, which unlike a locale's order is the same on every device. */
export function compareText(a: string, b: string): number {
	if (a === b) return 0;

	return a < b ? -1 : 1;
}

/** Tidies a path that came from outside, and refuses any that could leave the visible vault. */
export function checkPath(given: string): string {
	const text = given.trim().normalize("NFC");
	const segments = text.split("/").filter((segment) => segment !== "" && segment !== ".");
	const path = segments.join("/");

	if (text.includes("\\")) {
		throw new SparksError("invalid_input", `Separate folders with "/", not "\\": ${given}`);
	}

	if (/^(\/|~\/|[a-z]:\/)/i.test(text) || segments.includes("..")) {
		throw new SparksError(
			"forbidden",
			`Give a path from the vault's root, with no ".." and no leading "/": ${given}`,
		);
	}

	if (path === "" || /\p{Cc}/u.test(path)) {
		throw new SparksError("invalid_input", "Give the path of a file, such as wiki/Page.md.");
	}

	if (isHidden(path)) {
		throw new SparksError("forbidden", `Hidden files and folders are out of reach: ${path}`);
	}

	return path;
}

/** Refuses a name that some device could not store, or that no link could point to. */
export function checkPortableName(name: string): void {
	const reason = whyUnportable(name);

	if (reason) {
		throw new SparksError("invalid_input", `Choose another name than "${name}": ${reason}.`);
	}
}

function whyUnportable(name: string): string | undefined {
	const character = UNPORTABLE_CHARACTER.exec(name)?.[0];

	if (character) return `a name with ${character} cannot be synced or linked to everywhere`;
	if (WINDOWS_DEVICE.test(name)) return "Windows reserves it";
	if (/^\s|[\s.]$/.test(name)) return "it starts with a space, or ends with a space or a dot";
	if (/[\u00a0\u202f]/.test(name)) return "Obsidian cannot open a name with a no-break space";

	if (new TextEncoder().encode(name).length > MAX_NAME_BYTES) {
		return `it is longer than ${MAX_NAME_BYTES} bytes`;
	}

	return undefined;
}
