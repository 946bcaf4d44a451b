export const ORIGIN = "app://obsidian.md";
const FORBIDDEN_HEADER =
	/^(host|origin|cookie|connection|content-length|referer|transfer-encoding|(proxy|sec)-.*)$/;
const SIMPLE_HEADER =
	/^(accept|accept-language|content-language): |^content-type: (text\/plain|multipart\/form-data|application\/x-www-form-urlencoded)/;

// A server library may replace these globals later.
const { Request: NodeRequest, fetch: nodeFetch } = globalThis;

/** A browser's `Request` silently drops the headers that only the browser may set. */
export class BrowserRequest extends NodeRequest {
	constructor(input: RequestInfo | URL, init?: RequestInit) {
		super(input, init);

		for (const name of [...this.headers.keys()]) {
			if (FORBIDDEN_HEADER.test(name)) this.headers.delete(name);
		}
	}
}

/** Obeys CORS, from Obsidian's origin. */
export async function browserFetch(
	input: RequestInfo | URL,
	init?: RequestInit,
): Promise<Response> {
	const request = new BrowserRequest(input, init);
	if (!request.url.startsWith("http")) return nodeFetch(request);

	const isSimple =
		["GET", "HEAD", "POST"].includes(request.method) &&
		[...request.headers].every((header) => SIMPLE_HEADER.test(header.join(": ")));

	if (!isSimple) {
		const headers = { origin: ORIGIN, "access-control-request-method": request.method };
		allowed(await nodeFetch(request.url, { method: "OPTIONS", headers }));
	}

	request.headers.set("origin", ORIGIN);

	return allowed(await nodeFetch(request));
}

function allowed(response: Response): Response {
	const origin = response.headers.get("access-control-allow-origin");
	if (origin !== "*" && origin !== ORIGIN) throw new TypeError("Failed to fetch");

	return response;
}
