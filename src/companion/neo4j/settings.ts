import { SparksError } from "../../vault/errors";

const REQUIRED = ["NEO4J_URL", "NEO4J_USER", "NEO4J_PASSWORD"] as const;

/** A database, perhaps with the path of either HTTP API after it. */
const DATABASE_PATH = /\/db\/([^/]+)(?:\/query\/v2|\/tx\/commit)?$/;

export interface Neo4jSettings {
	/** The Query API of one database. */
	readonly endpoint: URL;
	readonly user: string;
	readonly password: string;
}

/** They come from the person's environment alone. No message quotes them, as any may hold a secret. */
export function readSettings(environment: NodeJS.ProcessEnv): Neo4jSettings {
	const { NEO4J_URL: url, NEO4J_USER: user, NEO4J_PASSWORD: password } = environment;

	if (url && user && password) {
		return { endpoint: endpointOf(url, environment.NEO4J_DATABASE), user, password };
	}

	const missing = REQUIRED.filter((name) => !environment[name]);

	throw new SparksError(
		"invalid_input",
		`No Neo4j is configured. The person can set ${missing.join(", ")} in the environment of the sparks command.`,
	);
}

function endpointOf(given: string, database: string | undefined): URL {
	const url = URL.canParse(given) ? new URL(given) : undefined;

	if (url?.protocol !== "http:" && url?.protocol !== "https:") {
		throw new SparksError(
			"invalid_input",
			"NEO4J_URL must be the server's http:// or https:// address. Sparks does not speak Bolt.",
		);
	}

	if (url.username || url.password) {
		throw new SparksError(
			"invalid_input",
			"NEO4J_URL must not hold a user or a password. Put them in NEO4J_USER and NEO4J_PASSWORD.",
		);
	}

	const path = url.pathname.replace(/\/$/, "");
	const name = database ? encodeURIComponent(database) : (DATABASE_PATH.exec(path)?.[1] ?? "neo4j");

	return new URL(`${url.origin}${path.replace(DATABASE_PATH, "")}/db/${name}/query/v2`);
}
