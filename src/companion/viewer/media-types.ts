import { extensionOf } from "../../vault/paths";

const PLAIN_TEXT = "text/plain; charset=utf-8";

const MEDIA_TYPES = new Map([
	["avif", "image/avif"],
	["bmp", "image/bmp"],
	["gif", "image/gif"],
	["jpeg", "image/jpeg"],
	["jpg", "image/jpeg"],
	["png", "image/png"],
	["svg", "image/svg+xml"],
	["webp", "image/webp"],
	["pdf", "application/pdf"],
	["md", PLAIN_TEXT],
	["txt", PLAIN_TEXT],
]);

/** Undefined for a file that a browser is not to display. */
export function mediaTypeOf(path: string): string | undefined {
	return MEDIA_TYPES.get(extensionOf(path));
}

export function isImage(path: string): boolean {
	return mediaTypeOf(path)?.startsWith("image/") ?? false;
}
