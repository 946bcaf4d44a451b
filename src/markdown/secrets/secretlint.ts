import { lintSource } from "@secretlint/core";
import { secretLintProfiler } from "@secretlint/profiler";
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { Secret } from "./secret";

const RULE_PREFIX = "@secretlint/secretlint-rule-";

/**
 * The first would let a comment in the text turn detection off. The others take a whole address for
 * the secret, where `knownForms` takes only its password.
 */
const LEFT_OUT = ["filter-comments", "basicauth", "database-connection-string"];

const config = {
	rules: rules
		.filter(({ meta }) => !LEFT_OUT.includes(meta.id.replace(RULE_PREFIX, "")))
		.map((rule) => ({ id: rule.meta.id, rule })),
};

// Otherwise it leaves some sixty performance marks behind at every scan.
secretLintProfiler.setEnabled(false);

/** The vendors' tokens that secretlint knows. Its messages quote the secret, so none is kept. */
export async function vendorTokens(content: string): Promise<Secret[]> {
	const { messages } = await lintSource({
		source: { content, filePath: "note.md", ext: ".md", contentType: "text" },
		options: { config, noPhysicFilePath: true },
	});

	return messages.map(({ ruleId, range: [start, end] }) => ({
		kind: `${ruleId.replace(RULE_PREFIX, "")} credential`,
		start,
		// The AWS rule starts at the variable's name but has only the value's length.
		end: end + (/^[\w+/=-]*/.exec(content.slice(end, end + 100))?.[0].length ?? 0),
	}));
}
