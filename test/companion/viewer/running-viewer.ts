import { request } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { JSDOM } from "jsdom";
import { onTestFinished } from "vitest";
import { startViewer } from "../../../src/companion/viewer/viewer";
import { scratchFolder } from "../../node/scratch";

export function wikiFolder(files: Record<string, string>): string {
	return scratchFolder({ "Sparks.md": "---\nrequired: []\n---\n", ...files });
}

/** A viewer on a free port, until the test ends. */
export async function view(root: string) {
	const viewer = await startViewer(root, 0);

	onTestFinished(() => viewer.close());

	/** Not `fetch`, which would tidy the path and refuse to set a host. */
	async function get(path: string, options = {}) {
		const response = await new Promise((resolve, reject) =>
			request(viewer.url, { path, ...options }, resolve)
				.on("error", reject)
				.end(),
		);

		const body = await textOf(response);
		const all = (selector) => [...JSDOM.fragment(body).querySelectorAll(selector)];

		return {
			status: response.statusCode,
			headers: response.headers,
			body,
			texts: (selector) => all(selector).map((one) => one.textContent.replace(/\s+/g, " ").trim()),
			hrefs: (selector) => all(selector).map((one) => one.getAttribute("href")),
		};
	}

	return { ...viewer, get };
}
