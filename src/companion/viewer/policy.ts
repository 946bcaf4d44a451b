import { createHash } from "node:crypto";
import { SCRIPT, STYLES } from "./assets/assets";
import { mediaTypeOf } from "./media-types";

export type Headers = Readonly<Record<string, string>>;

/** No other site may embed an answer or learn an address, and no note is left in a browser's cache. */
export const COMMON_HEADERS: Headers = {
	"Cache-Control": "no-store",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy": "no-referrer",
	"X-Content-Type-Options": "nosniff",
	"X-DNS-Prefetch-Control": "off",
};

/** The script and the styles are allowed by hash and not as `'self'`, which the vault's files are too. */
export const PAGE_HEADERS: Headers = {
	"Content-Type": "text/html; charset=utf-8",
	"Content-Security-Policy": [
		"default-src 'none'",
		`script-src ${hashSource(SCRIPT)}`,
		`style-src ${hashSource(STYLES)}`,
		"img-src 'self' data:",
		"connect-src 'self'",
		"form-action 'self'",
		"base-uri 'none'",
		"frame-ancestors 'none'",
	].join("; "),
};

/** An SVG that is opened by itself is a document. It keeps its looks, but runs and fetches nothing. */
const FILE_POLICY =
	"sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

/** A kind of file that is not known to be harmless, such as HTML, is only offered for download. */
export function fileHeaders(path: string): Headers {
	const type = mediaTypeOf(path);

	return {
		"Content-Type": type ?? "application/octet-stream",
		"Content-Disposition": type ? "inline" : "attachment",
		"Content-Security-Policy": FILE_POLICY,
	};
}

function hashSource(text: string): string {
	// An HTML parser turns CRLF into LF before the browser hashes, and a checkout may have either.
	const hash = createHash("sha256").update(text.replaceAll("\r\n", "\n"));

	return `'sha256-${hash.digest("base64")}'`;
}
