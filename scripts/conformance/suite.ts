import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { peerScript } from "../peer";
import { type Outcome, runNode } from "./outcome";

const SUITE = ["@modelcontextprotocol/conformance", "0.2.0-alpha.12"] as const;

/**
 * The other scenarios call the suite's own fixture tools and prompts, or need something optional
 * that Sparks does not declare: sessions, resources, logging, completion, sampling or elicitation.
 */
const SCENARIOS = {
	"2025-11-25": [
		"server-initialize",
		"ping",
		"tools-list",
		"prompts-list",
		"dns-rebinding-protection",
	],
	"2026-07-28": [
		"server-stateless",
		"tools-list",
		"prompts-list",
		"dns-rebinding-protection",
		"caching",
		"http-header-validation",
		"server-sse-multiple-streams",
	],
};

/** Single checks within those scenarios that do not apply, for the same two reasons. */
const INAPPLICABLE = new Set([
	"sep-2549-resources-list-caching-hints",
	"sep-2549-resources-templates-list-caching-hints",
	"sep-2575-server-rejects-undeclared-capability",
	"sep-2575-missing-capability-http-400",
	"sep-2575-http-server-no-independent-requests-on-stream",
	"sep-2575-server-no-log-without-loglevel",
]);

export async function* runSuite(url: string, scratch: string): AsyncGenerator<Outcome> {
	const script = peerScript(...SUITE);

	for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
		for (const scenario of scenarios) {
			const name = `${revision} ${scenario}`;
			const output = mkdtempSync(join(scratch, "checks-"));
			const target = ["--url", url, "--spec-version", revision, "--scenario", scenario];
			const { stderr } = await runNode([script, "server", ...target, "-o", output], scratch);
			const [results] = readdirSync(output);

			yield results
				? { name, ...tally(join(output, results, "checks.json")) }
				: { name, passed: 0, failures: [stderr] };
		}
	}
}

function tally(path: string): Omit<Outcome, "name"> {
	const checks = JSON.parse(readFileSync(path, "utf8")).filter(({ id }) => !INAPPLICABLE.has(id));

	return {
		passed: checks.filter(({ status }) => status === "SUCCESS").length,
		failures: checks
			.filter(({ status }) => status === "FAILURE")
			.map(({ id, errorMessage }) => `${id}: ${errorMessage}`),
	};
}
