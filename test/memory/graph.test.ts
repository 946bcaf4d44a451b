import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseNote } from "../../src/markdown/parse-note";
import { propertyRuns } from "../support/property-runs";
import { newWiki, openVault, page, PERSON } from "../support/test-vault";

const ADA = "memory/graph/@Ada.md";
const BOB = "memory/graph/@Bob.md";

/** Nodes named in lower case, and edges as "from relation to". */
async function withGraph(ids = ["ada", "bob", "cy"], edges = [], files = {}) {
	const vault = await newWiki(files);
	const graph = (action, input = {}, caller = undefined) =>
		vault.call("graph", { action, ...input }, caller);

	for (const id of ids)
		await graph("upsert_node", { id, label: id[0].toUpperCase() + id.slice(1) });

	for (const edge of edges) {
		const [from, relation, to, weight] = edge.split(" ");

		await graph("upsert_edge", { from, relation, to, weight });
	}

	return {
		...vault,
		graph,
		refusal: (action, input = {}) => vault.fail("graph", { action, ...input }),
		edgeIds: async () => (await graph("export")).edges.map(({ id }) => id),
	};
}

describe("a node", () => {
	it("is a note whose edges are links, and an upsert keeps what it is not given", async () => {
		const { graph, disk } = await withGraph(["ada", "bob"], ["ada knows bob"]);

		await graph("upsert_node", {
			id: "ada",
			kind: "person",
			properties: { born: 1815, id: 7, old: true },
		});
		await graph("upsert_edge", {
			from: "ada",
			relation: "knows",
			to: "bob",
			weight: 2,
			properties: '{"since":1833}',
		});

		expect((await graph("upsert_node", { id: "ada", properties: '{"old":null}' })).node).toEqual({
			id: "ada",
			label: "Ada",
			kind: "person",
			properties: { born: 1815, id: 7 },
			path: ADA,
		});
		expect(disk.text(ADA)).toBe(
			'---\nid: ada\nlabel: Ada\nkind: person\nsparks_format: 1\nborn: 1815\n_id: 7\n---\n\n- knows:: [[@Bob]] `{"weight":2,"since":1833}`\n',
		);
	});

	it("reads back exactly, with its edges, whatever its text", async () => {
		const { graph, disk } = await withGraph([]);
		const piece = fc.constantFrom(
			"]]",
			"[[",
			"|",
			"\n",
			"---",
			"# ",
			"../",
			"CON",
			"con",
			".md",
			"::",
			":",
			"`",
			"%%",
			"\\",
			"'",
			'"',
			"**",
			"[ ] ",
			"007",
			"null",
			"->",
			"{",
			"}",
			"é",
			"😀",
			"$",
			"<b>",
			" ",
			"a",
		);
		const text = fc
			.array(piece, { minLength: 1, maxLength: 4 })
			.map((pieces) => pieces.join("").trim() || "x");

		await fc.assert(
			fc.asyncProperty(text, text, text, text, async (from, to, words, value) => {
				const properties = { [words]: [`.${value}`], weight: "heavy" };
				const relation = words.replace(/\s+/g, " ");

				await graph("upsert_node", { id: to, label: value });
				await graph("upsert_node", { id: from, label: value, kind: words, properties });
				await graph("upsert_edge", { from, relation, to, properties });

				const { node, edges } = await graph("get", { id: from });

				expect(node).toMatchObject({ id: from, label: value, kind: words, properties });
				expect(edges).toEqual([
					{ id: `${from}:${relation}:${to}`, from, relation, to, weight: 1, properties },
				]);
				expect(parseNote(disk.text(node.path)).links).toHaveLength(1);

				for (const id of new Set([to, from])) await graph("delete_node", { id });
				expect(Object.keys(disk.notes()).filter((path) => path.startsWith("memory/"))).toEqual([]);
			}),
			propertyRuns(25),
		);
	});

	it("takes no link away from the page of the same name", async () => {
		const files = {
			"wiki/entities/Ada.md": page("Ada"),
			"wiki/concepts/Engine.md": page("Engine", "[[Ada]]"),
		};
		const { issues } = await withGraph(["ada"], [], files);

		expect((await issues("orphans")).map(({ path }) => path)).toEqual(["wiki/concepts/Engine.md"]);
	});

	it("takes its edges along when deleted, and leaves all prose", async () => {
		const { graph, disk, edgeIds } = await withGraph(undefined, [
			"ada knows bob",
			"bob knows cy",
			"ada knows cy",
		]);

		disk.append("memory/graph/@Cy.md", "- met [[@Bob]] at school\n");
		disk.append(BOB, "\nHe keeps bees.\n");

		expect(await graph("delete_node", { id: "bob" })).toEqual({
			deleted: "bob",
			edges_deleted: 3,
			prose_kept_in: "memory/former nodes/@Bob.md",
		});
		expect(await edgeIds()).toEqual(["ada:knows:cy"]);
		expect(disk.text("memory/former nodes/@Bob.md")).toContain("He keeps bees.");
		expect(disk.text("memory/graph/@Cy.md")).toContain("- met Bob at school\n");
		expect(disk.text(BOB)).toBeUndefined();
	});

	it.each([
		["upsert_node", {}, "needs id"],
		["upsert_node", { id: "x".repeat(161) }, "the limit is 160"],
		["upsert_node", { id: "x", properties: "[1]" }, "properties"],
		["upsert_node", { id: "x", properties: { a: 1, A: 2 } }, "twice"],
		["upsert_node", { id: "x", properties: { a: "x".repeat(4_000) } }, "the limit is 4000"],
		["upsert_edge", { from: "ada" }, "needs to"],
		["upsert_edge", { from: "ada", to: "bobb" }, "Did you mean bob?"],
		["delete_edge", { from: "ada" }, "needs id, or from and to"],
		["delete_edge", { id: "none" }, "no such edge"],
		["neighbors", { id: "nobody" }, "no node"],
		["search", {}, "needs query"],
		["sync_neo4j", {}, "sparks serve"],
	])("explains what is wrong with %s %#", async (action, input, words) => {
		expect((await (await withGraph(["ada", "bob"])).refusal(action, input)).error).toContain(words);
	});
});

describe("an edge", () => {
	it("is deleted by its id, its own id or its ends", async () => {
		const { graph, refusal, edgeIds } = await withGraph(undefined, [
			"ada knows bob",
			"ada pays bob",
		]);

		await graph("upsert_edge", { id: "e1", from: "bob", to: "cy" });
		expect((await refusal("upsert_edge", { id: "e1", from: "cy", to: "bob" })).code).toBe(
			"conflict",
		);
		expect((await refusal("delete_edge", { from: "ada", to: "bob" })).code).toBe("ambiguous");

		await graph("delete_edge", { id: "ada:knows:bob" });
		await graph("delete_edge", { from: "ada", to: "bob" });
		await graph("delete_edge", { id: "e1" });
		expect(await edgeIds()).toEqual([]);
	});

	it.each([
		["- knows [[@Bob]]", ["ada:knows:bob"]],
		[
			"* works with: [[Bob]], [[@Cy|Cyrus]] (on and off)",
			["ada:works with:bob", "ada:works with:cy"],
		],
		["knows:: [Bob](@Bob.md) {id: mine}", ["mine"]],
		["- [[@Bob]]", ["ada:related_to:bob"]],
		[
			"She once met [[@Bob]].\n- She then saw [[@Cy]] too\n- [ ] [[@Cy]]\n```\n- knows [[@Bob]]\n```",
			[],
		],
	])("is read when typed as %s", async (typed, ids) => {
		const { disk, edgeIds } = await withGraph();

		disk.append(ADA, `${typed}\n`);

		expect(await edgeIds()).toEqual(ids);
	});

	it("is changed where it was typed, in a shared line or a property", async () => {
		const typed =
			'---\r\nlikes: ["[[@Bob]]", tea]\r\n---\r\n- knows: [[@Bob]], [[@Cy]] (old friends)\r\n';
		const { graph, disk, edgeIds } = await withGraph(["bob", "cy"], [], {
			"memory/graph/Dee.md": typed,
		});

		expect(await edgeIds()).toEqual(["Dee:knows:bob", "Dee:knows:cy", "Dee:likes:bob"]);

		await graph("delete_edge", { id: "Dee:likes:bob" });
		await graph("upsert_edge", { from: "Dee", relation: "knows", to: "bob", weight: 3 });
		expect(disk.text("memory/graph/Dee.md")).toBe(
			'---\r\nlikes: [tea]\r\n---\r\n- knows: [[@Cy]] (old friends)\r\n- knows:: [[@Bob]] `{"weight":3}`\r\n',
		);
	});

	it.each([
		["- knows:: [[@Bob]] met at [[@Cy]]", "- knows:: Bob met at\n  [[@Cy]]"],
		["knows:: [[@Bob]] via:: [[@Cy]] once", "knows:: Bob via::\n  [[@Cy]] once"],
		["- knows:: [[@Bob]] met at [[@Cy]] once", "- knows:: Bob met at [[@Cy]] once"],
	])("leaves no other edge behind when it is deleted from %s", async (typed, left) => {
		const { graph, disk, edgeIds } = await withGraph();

		disk.append(ADA, `${typed}\n`);
		await graph("delete_edge", { id: "ada:knows:bob" });

		expect(await edgeIds()).toEqual([]);
		expect(disk.text(ADA)).toContain(`${left}\n`);
	});

	it("outlives a rename, whether links were updated or not, and a copy", async () => {
		const { graph, disk, edgeIds } = await withGraph(undefined, ["ada knows bob"]);

		disk.rename(BOB, "memory/graph/people/Robert.md");
		expect(await edgeIds()).toEqual(["ada:knows:bob"]);

		disk.write(ADA, disk.text(ADA).replace("@Bob", "Robert"));
		disk.write("memory/graph/@Ada 1.md", disk.text(ADA));
		expect(await edgeIds()).toEqual(["Ada 1:knows:bob", "ada:knows:bob"]);
		expect((await graph("search", { query: "robert" })).nodes).toMatchObject([{ id: "bob" }]);
	});
});

describe("looking at the graph", () => {
	it.each([
		[{}, "dee bob cy ada"],
		[{ direction: "out" }, "bob ada"],
		[{ direction: "incoming" }, "dee cy ada"],
		[{ direction: "out", depth: 9 }, "bob ada cy"],
		[{ relation: "pays" }, "dee"],
	])("finds neighbours with %o", async (input, ids) => {
		const edges = [
			"ada knows bob 3",
			"bob knows cy",
			"cy knows ada 2",
			"dee pays ada 5",
			"ada knows ada",
		];
		const { graph } = await withGraph(["ada", "bob", "cy", "dee"], edges);
		const { neighbors } = await graph("neighbors", { id: "ada", ...input });

		expect(neighbors.map(({ node }) => node.id).join(" ")).toBe(ids);
	});

	it("searches names before properties", async () => {
		const { graph } = await withGraph();

		await graph("upsert_node", { id: "ada", properties: { friend: "Böb" } });

		expect((await graph("search", { query: "BOB" })).nodes.map(({ id }) => id)).toEqual([
			"bob",
			"ada",
		]);
	});

	it("exports in pages that add up to the whole", async () => {
		const notes = Array.from({ length: 90 }, (_, at) => [
			`memory/graph/n${at}.md`,
			`- next [[n${(at + 1) % 90}]]`,
		]);
		const { graph } = await withGraph([], [], Object.fromEntries(notes));
		const lines = [];
		let part = {};

		do {
			part = await graph("export", { format: "cypher", cursor: part.next_cursor });
			expect(JSON.stringify(part).length).toBeLessThanOrEqual(10_000);
			lines.push(part.cypher);
		} while (part.next_cursor);

		expect(part.total).toBe(180);
		expect(lines.join("\n")).toBe((await graph("export", { format: "cypher" }, PERSON)).cypher);
	});

	it("escapes Cypher", async () => {
		const { graph } = await withGraph([]);
		const id = "O'Neil\\";

		await graph("upsert_node", { id, label: "two\nlines", properties: { q: '"' } });
		await graph("upsert_edge", { from: id, relation: "it's", to: id, weight: 1e21 });

		const end = String.raw`:SparksNode {vault: 'Test vault', id: 'O\'Neil\\'})`;

		expect((await graph("export", { format: "cypher" })).cypher.split("\n")).toEqual([
			String.raw`MERGE (n${end} SET n.label = 'two\nlines', n.kind = 'entity', n.properties = '{"q":"\\""}';`,
			String.raw`MATCH (a${end}, (b${end} MERGE (a)-[r:SPARKS_REL {relation: 'it\'s'}]->(b) SET r.id = 'O\'Neil\\:it\'s:O\'Neil\\', r.weight = 1e21, r.properties = '{}';`,
		]);
	});
});

it("all memory is there when only the Markdown is copied to a new vault", async () => {
	const first = await withGraph(undefined, ["ada knows bob 2"]);

	await first.call("memory", { action: "add", key: "user:city", value: "Oslo" });
	await first.call("memory", { action: "consolidate" });

	for (const doc of ["MEMORY", "identity/agent", "shared/plan"]) {
		await first.call("memory", { action: "set_doc", doc, value: `Text of ${doc}` });
	}

	const { id } = await first.call("signals", { action: "send", content: "One" }, PERSON);

	await first.call("signals", { action: "send", content: "Two" }, PERSON);
	await first.call("signals", { action: "ack", id });

	const everything = ({ call }) =>
		Promise.all([
			call("memory", { action: "list" }),
			...["MEMORY", "USER", "identity", "shared/plan"].map((doc) =>
				call("memory", { action: "get_doc", doc }),
			),
			call("signals", { action: "read", all: true }),
			call("graph", { action: "export" }),
		]);

	const markdown = Object.entries(first.disk.notes()).filter(([path]) => path.endsWith(".md"));
	const copied = await everything(openVault(Object.fromEntries(markdown)));

	expect(copied).toEqual(await everything(first));
	expect(copied.map(({ total, used }) => total ?? used)).toEqual([1, 14, 17, 22, 19, 2, 4]);
});
