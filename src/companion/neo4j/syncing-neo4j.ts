import type { CallTool } from "../../mcp/tool-call";
import type { GraphExport } from "../../operations/graph-pages";
import { Queue } from "../../vault/scheduling";
import { readSettings } from "./settings";

/** Takes the graph's `sync_neo4j`, which the plugin cannot run, and feeds it from an export. */
export function syncingNeo4j(call: CallTool): CallTool {
	// Two syncs at once would each remove what the other had just written.
	const queue = new Queue();

	return async (tool, input, caller) => {
		const given = Object(input) as Record<string, unknown>;
		const maySync = caller.access === "write" && caller.toolSets.includes("memory");

		// The engine has the words for whatever else is wrong with a call.
		if (tool !== "sparks_graph" || given.action !== "sync_neo4j" || !maySync) {
			return call(tool, input, caller);
		}

		const settings = readSettings(process.env);
		const whole = { ...given, action: "export", format: "json", limit: null, cursor: null };
		const { syncGraph } = await import("./sync");

		return queue.run(async () =>
			syncGraph(settings, (await call(tool, whole, { ...caller, bounded: false })) as GraphExport),
		);
	};
}
