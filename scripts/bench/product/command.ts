import { execFileSync } from "node:child_process";
import { SPARKS } from "../../../test/support/cli";
import { connectStdio } from "../../../test/support/mcp-client";
import { median } from "../timing";
import { type Figures, patiently, searchFigures, timeQueries, type Trial } from "./trial";

/** Each of the first figures is a whole process, from starting Node to its exit. */
export async function measureCommand({ folder, queries, rounds }: Trial): Promise<Figures> {
	const sparks =
		(...args: string[]) =>
		() =>
			execFileSync(process.execPath, [SPARKS, ...args, "--json"], {
				cwd: folder,
				stdio: ["ignore", "ignore", "inherit"],
			});

	const figures = {
		"Command: status, first time": await median(1, sparks("status")),
		"Command: status": await median(rounds, sparks("status")),
		"Command: search, first time": await median(1, sparks("search", queries[0])),
		"Command: search": await median(rounds, sparks("search", queries[1])),
		"Command: lint": await median(rounds, sparks("lint")),
	};

	const server = await connectStdio(folder);
	const search = (query: string) => patiently(server.call)("search", { query });

	try {
		await search(queries.at(-1));

		return { ...figures, ...searchFigures("sparks serve", await timeQueries(queries, search)) };
	} finally {
		await server.close();
	}
}
