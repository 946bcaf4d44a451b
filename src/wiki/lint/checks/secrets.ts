import type { Check } from "../check";

export const secrets: Check = {
	name: "secrets",
	title: "Secrets",
	summary: "a page or a memory holds what looks like a key, a token or a password",
	severity: "error",

	find: ({ db }) =>
		db
			.rows<{ file: number; line: number; kind: string }>(
				"SELECT file, line, kind FROM linted CROSS JOIN secrets ON secrets.file = linted.id",
			)
			.map(({ file, line, kind }) => ({
				file,
				line,
				message: `looks like a secret (${kind}). Take it out, and replace it if the vault was ever synced or pushed.`,
			})),
};
