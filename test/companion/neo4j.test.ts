// No real Neo4j is involved. These show what is sent, and what is made of each kind of answer.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readSettings } from "../../src/companion/neo4j/settings";
import { syncingNeo4j } from "../../src/companion/neo4j/syncing-neo4j";
import { toFailure } from "../../src/vault/errors";
import { AGENT, newWiki } from "../support/test-vault";

const PASSWORD = "made-up pässword";
const BASIC = Buffer.from(`reader:${PASSWORD}`).toString("base64");
const ACCEPTED = [202, { data: { fields: [], values: [] }, bookmarks: ["b"] }];

/** A mock on loopback that is configured as the person's Neo4j, and a vault with a chain of nodes. */
async function withMock(answer = (_statement) => ACCEPTED, size = 2) {
	const requests = [];

	const server = createServer(async (request, response) => {
		const sent = await json(request);
		const [status, body, headers] = answer(sent.statement);

		requests.push({ ...sent, url: request.url, authorization: request.headers.authorization });
		response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
	});

	await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
	onTestFinished(() => void server.close().closeAllConnections());
	onTestFinished(() => void vi.unstubAllEnvs());

	vi.stubEnv("NEO4J_URL", `http://127.0.0.1:${server.address().port}`);
	vi.stubEnv("NEO4J_USER", "reader");
	vi.stubEnv("NEO4J_PASSWORD", PASSWORD);
	vi.stubEnv("NEO4J_DATABASE", "");

	const notes = Array.from({ length: size }, (_, at) => [
		`memory/graph/n'${at}.md`,
		`- next [[n'${at + 1}]]`,
	]);
	const { engine } = await newWiki(Object.fromEntries(notes));
	const call = syncingNeo4j((...given) => engine.call(...given));

	const sync = (input = {}, caller = AGENT) =>
		call("sparks_graph", { action: "sync_neo4j", ...input }, caller).catch(toFailure);

	return { requests, sync };
}

describe("a sync", () => {
	it("sends the whole graph as parameters, in batches, and removes what is old last", async () => {
		const { requests, sync } = await withMock(undefined, 502);

		expect(await sync({ limit: 1 })).toMatchObject({ nodes: 502, edges: 501 });
		expect(requests.map(({ parameters }) => parameters.rows?.length)).toEqual([
			undefined,
			500,
			2,
			500,
			1,
			undefined,
			undefined,
		]);
		expect(requests[1].parameters.rows[0]).toEqual({
			id: "n'0",
			label: "n'0",
			kind: "entity",
			properties: "{}",
		});
		expect(requests.map(({ statement }) => statement.includes("DELETE")).indexOf(true)).toBe(5);

		for (const request of requests) {
			expect(request).toMatchObject({ url: "/db/neo4j/query/v2", authorization: `Basic ${BASIC}` });
			expect(request.statement).not.toMatch(/['\n]/);
		}
	});

	it.each([
		[
			[202, { data: {}, errors: [{ code: "Neo.Bad", message: `${PASSWORD} ${BASIC}` }] }],
			"Neo.Bad",
		],
		[[401, { errors: [{ code: "Neo.ClientError.Security.Unauthorized" }] }], "Check NEO4J_USER"],
		[[200, "<html>Sign in</html>"], "no answer of the Query API"],
		[[500, ACCEPTED[1]], "answered 500"],
		[[307, "", { location: "/elsewhere" }], "follows no redirect"],
	])("stops at the answer %j, and prints no password", async (answer, words) => {
		const { requests, sync } = await withMock((statement) =>
			statement.startsWith("UNWIND") ? answer : ACCEPTED,
		);
		const failure = await sync();

		expect(failure.error).toContain(words);
		expect(JSON.stringify(failure)).not.toMatch(new RegExp(`${PASSWORD}|${BASIC.slice(0, 20)}`));
		expect(requests).toHaveLength(2);
	});

	it("goes on without an index that the user may not make", async () => {
		const refusal = [400, { errors: [{ code: "Neo.ClientError.Security.Forbidden" }] }];
		const { sync } = await withMock((statement) =>
			statement.startsWith("CREATE") ? refusal : ACCEPTED,
		);

		expect(await sync()).toMatchObject({ nodes: 2, edges: 1 });
	});

	it("sends nothing for a reader, with an address in its arguments, or unconfigured", async () => {
		const { requests, sync } = await withMock();

		expect((await sync({}, { ...AGENT, access: "read" })).code).toBe("forbidden");
		expect((await sync({ url: process.env.NEO4J_URL })).error).toContain('no argument "url"');

		vi.stubEnv("NEO4J_URL", "");
		expect((await sync()).error).toContain("set NEO4J_URL in");
		expect(requests).toEqual([]);
	});
});

describe("the address", () => {
	const endpointOf = (NEO4J_URL, NEO4J_DATABASE = undefined) =>
		readSettings({ NEO4J_URL, NEO4J_DATABASE, NEO4J_USER: "u", NEO4J_PASSWORD: "p" }).endpoint.href;

	it.each([
		["https://db.example/", undefined, "https://db.example/db/neo4j/query/v2"],
		[
			"http://db.example:7474/db/films/tx/commit",
			undefined,
			"http://db.example:7474/db/films/query/v2",
		],
		["https://db.example/graph", "my films", "https://db.example/graph/db/my%20films/query/v2"],
	])("%s leads to the Query API", (url, database, endpoint) => {
		expect(endpointOf(url, database)).toBe(endpoint);
	});

	it.each(["bolt://db.example", "db.example:7474", "https://u:sesame@db.example"])(
		"%s is refused, unquoted",
		(url) => {
			expect(() => endpointOf(url)).toThrow(/^NEO4J_URL must(?!.*example)/);
		},
	);
});
