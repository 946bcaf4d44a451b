import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { text as readAll } from "node:stream/consumers";
import * as z from "zod";
import { messageOf, SparksError } from "../../vault/errors";
import { clip } from "../../vault/wording";
import type { Neo4jSettings } from "./settings";

const PATIENCE_MS = 30_000;

const ANSWER = z.object({
	data: z.object({}).optional(),
	errors: z
		.array(z.object({ code: z.string().optional(), message: z.string().optional() }))
		.optional(),
});

type Answer = z.output<typeof ANSWER>;

interface Reply {
	readonly status: number;
	readonly body: string;
}

/** Runs one statement, in a transaction of its own. A failure has Neo4j's code as `neo4j_code`. */
export async function runStatement(
	settings: Neo4jSettings,
	statement: string,
	parameters: object = {},
): Promise<void> {
	const { status, body } = await post(settings, JSON.stringify({ statement, parameters }));
	const answer = answerIn(body);
	const [error] = answer.errors ?? [];

	// The status is sent before the statement has run, so a failure can come with a 202.
	if (status >= 200 && status < 300 && answer.data && !error) return;

	const code = error?.code === undefined ? undefined : quoted(settings, error.code);
	const reason = error && `${code ?? "an error"}: ${quoted(settings, error.message ?? "")}`;

	throw new SparksError(
		status === 401 || status === 403 ? "forbidden" : "io_error",
		`Neo4j at ${settings.endpoint.host} answered ${status}${reason ? ` with ${reason}` : ""}. ${adviceFor(status, answer)}`,
		{ neo4j_code: code },
	);
}

/** Node's own client follows no redirect, so the password reaches only the configured address. */
async function post(settings: Neo4jSettings, body: string): Promise<Reply> {
	const { endpoint } = settings;
	const request = endpoint.protocol === "https:" ? httpsRequest : httpRequest;
	const signal = AbortSignal.timeout(PATIENCE_MS);

	const headers = {
		accept: "application/json",
		authorization: `Basic ${credentialsOf(settings)}`,
		"content-type": "application/json",
	};

	try {
		const response = await new Promise<IncomingMessage>((resolve, reject) => {
			request(endpoint, { method: "POST", headers, signal }, resolve).on("error", reject).end(body);
		});

		return { status: response.statusCode ?? 0, body: await readAll(response) };
	} catch (error) {
		const why = signal.aborted ? "it took too long" : messageOf(error) || "no connection";

		throw new SparksError(
			"io_error",
			`Neo4j at ${endpoint.host} gave no answer: ${quoted(settings, why)}. Check that it is running, and NEO4J_URL.`,
		);
	}
}

function answerIn(body: string): Answer {
	try {
		return ANSWER.parse(JSON.parse(body));
	} catch {
		return {};
	}
}

function adviceFor(status: number, { errors = [] }: Answer): string {
	if (status === 401 || status === 403) return "Check NEO4J_USER and NEO4J_PASSWORD.";
	if (status >= 300 && status < 400)
		return "Sparks follows no redirect. Put the final address in NEO4J_URL.";
	if (errors.length > 0) return "It is safe to sync again.";

	return "That is no answer of the Query API, which needs Neo4j 5.19 or later. Check NEO4J_URL.";
}

function credentialsOf({ user, password }: Neo4jSettings): string {
	return Buffer.from(`${user}:${password}`).toString("base64");
}

/** A server or a proxy may repeat the request in its complaint. */
function quoted(settings: Neo4jSettings, text: string): string {
	return clip(
		text.replaceAll(credentialsOf(settings), "…").replaceAll(settings.password, "…"),
		400,
	);
}
