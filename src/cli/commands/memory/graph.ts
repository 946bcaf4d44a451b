import { Option, type Command } from "commander";
import { wholeNumber } from "../../options";
import { withPaging } from "../../paging";
import * as text from "./graph-text";
import { runAction } from "./run-action";

const TOOL = "sparks_graph";
const PROPERTIES = "a JSON object, in which null removes a key";

export function addGraph(memory: Command): void {
	const graph = memory.command("graph").description("the knowledge graph");

	addUpserts(graph);
	addDeletions(graph);
	addLookups(graph);
	addExports(graph);
}

function addUpserts(graph: Command): void {
	graph
		.command("upsert-node")
		.description("add a node, or change one")
		.argument("<id>")
		.argument("[label]", "(default: the id)")
		.option("--kind <kind>", "(default: entity)")
		.option("--properties <json>", PROPERTIES)
		.action((id: string, label: string | undefined, _options, command: Command) =>
			runAction(command, TOOL, { action: "upsert_node", id, label }, text.upsertedNodeLines),
		);

	graph
		.command("upsert-edge")
		.description("add an edge between two nodes, or change one")
		.arguments("<from> <relation> <to>")
		.option("--weight <number>", "(default: 1)")
		.option("--properties <json>", PROPERTIES)
		.action((from: string, relation: string, to: string, _options, command: Command) =>
			runAction(
				command,
				TOOL,
				{ action: "upsert_edge", from, relation, to },
				text.upsertedEdgeLines,
			),
		);
}

function addDeletions(graph: Command): void {
	graph
		.command("delete-node")
		.description("delete a node and its edges, but no prose")
		.argument("<id>")
		.action((id: string, _options, command: Command) =>
			runAction(command, TOOL, { action: "delete_node", id }, text.deletedNodeLines),
		);

	graph
		.command("delete-edge")
		.description("delete an edge, by its ends or by its id alone")
		.arguments("<from> [relation] [to]")
		.action(
			(
				from: string,
				relation: string | undefined,
				to: string | undefined,
				_options,
				command: Command,
			) => {
				const name = relation === undefined ? { id: from } : { from, relation, to };

				return runAction(command, TOOL, { action: "delete_edge", ...name }, text.deletedEdgeLines);
			},
		);
}

function addLookups(graph: Command): void {
	withPaging(graph.command("get"))
		.description("print a node and its edges")
		.argument("<id>")
		.action((id: string, _options, command: Command) =>
			runAction(command, TOOL, { action: "get", id }, text.detailLines),
		);

	withPaging(graph.command("neighbors"))
		.description("list the nodes around one, the nearest and heaviest first")
		.argument("<id>")
		.option("--direction <way>", "in, out or both (default: both)")
		.option("--depth <n>", "how many edges away (default: 1)", wholeNumber)
		.option("--relation <relation>", "follow only these edges")
		.action((id: string, _options, command: Command) =>
			runAction(command, TOOL, { action: "neighbors", id }, text.neighbourLines),
		);

	withPaging(graph.command("search"))
		.description("find nodes by id, label, kind or properties")
		.argument("<query...>")
		.option("--kind <kind>", "only nodes of this kind")
		.action((words: string[], _options, command: Command) =>
			runAction(command, TOOL, { action: "search", query: words.join(" ") }, text.matchLines),
		);
}

function addExports(graph: Command): void {
	graph
		.command("export")
		.description("print the whole graph")
		.addOption(new Option("--format <format>").choices(["json", "cypher"]).default("json"))
		.action((_options, command: Command) =>
			runAction(command, TOOL, { action: "export" }, text.exportLines),
		);

	graph
		.command("sync-neo4j")
		.description("copy the graph to the Neo4j of NEO4J_URL, NEO4J_USER and NEO4J_PASSWORD")
		.action((_options, command: Command) =>
			runAction(command, TOOL, { action: "sync_neo4j" }, text.syncLines),
		);
}
