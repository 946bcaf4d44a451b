import type { ObsidianProtocolHandler } from "obsidian";
import { guarded } from "./failures";

const handlers = new WeakMap<object, Map<string, ObsidianProtocolHandler>>();

/** An app's handlers of `obsidian://` links, by action. */
export function protocolHandlersOf(app: object): Map<string, ObsidianProtocolHandler> {
	if (!handlers.has(app)) handlers.set(app, new Map());

	return handlers.get(app)!;
}

/** Values are percent-decoded, so `+` is no space. A key with no value is given as "true". */
export function openUrl(app: object, url: string): boolean {
	const [, action = "", query = ""] = /^obsidian:\/\/([^?#]*)\??([^#]*)/.exec(url) ?? [];
	const handler = protocolHandlersOf(app).get(action);

	const pairs = query
		.split("&")
		.filter(Boolean)
		.map((pair) => {
			const [, key = "", value = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(pair) ?? [];

			return [decodeURIComponent(key), decodeURIComponent(value)];
		});

	guarded(() => handler?.({ ...Object.fromEntries(pairs), action }));

	return handler !== undefined;
}
