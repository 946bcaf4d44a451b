import type { Manifest } from "../../manifest/manifest";
import { fileKey } from "../../vault/link-resolver";

/** Leaves room for a suffix within 255 bytes, at four bytes a character. */
const LONGEST_NAME = 56;

/** What some system refuses in a file's name, or what a link to it could not hold. */
const UNFIT = /[\s*"<>:|?#^[\]\\/%\p{Cc}\p{Cs}]+/gu;

/** The nearest thing to a text that can be a file's name. It may be empty. */
export function fileNameFor(text: string): string {
	const start = Array.from(text.normalize().replace(UNFIT, " ").trim()).slice(0, LONGEST_NAME);

	return start.join("").replace(/^[. ]+|[. ]+$/g, "");
}

/** A second file of that name, in whatever folder, could draw the first one's links to itself. */
export function hasNamesake({ files }: Manifest, path: string): boolean {
	return files.pathsWithKey(fileKey(path)).some((each) => each !== path);
}
