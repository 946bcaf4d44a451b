import { clip } from "../../../vault/wording";
import type { Check, LintContext } from "../check";

const NAMED_RIVALS = 5;

interface Claim {
	readonly file: number;
	readonly line: number;
	readonly alias: string;
	readonly folded: string;
}

export const duplicateAliases: Check = {
	name: "duplicate-aliases",
	title: "Duplicate aliases",
	summary: "two pages claim one alias",
	severity: "warning",

	find(context) {
		const claims = context.db.rows<Claim>(
			`SELECT own.file, line, alias, folded FROM linted CROSS JOIN aliases own ON own.file = linted.id
			WHERE linted.role = 'page' AND EXISTS (
				SELECT 1 FROM aliases other CROSS JOIN files ON files.id = other.file AND files.role = 'page'
				WHERE other.folded = own.folded AND other.file <> own.file
			)`,
		);

		const claimants = new Map<string, string[]>();

		return claims.map(({ file, line, alias, folded }) => {
			const paths = claimants.get(folded) ?? claimantsOf(folded, context);
			const rivals = nameRivals(paths, context.files.withId(file)?.path);

			claimants.set(folded, paths);

			return {
				file,
				line,
				target: alias,
				message: `alias "${clip(alias)}" also claimed by: ${rivals}. Keep it on one page, or merge them.`,
			};
		});
	},
};

function claimantsOf(folded: string, { db }: LintContext): string[] {
	return db.values<string>(
		`SELECT path FROM aliases CROSS JOIN files ON files.id = aliases.file
		WHERE aliases.folded = ? AND role = 'page' ORDER BY path`,
		folded,
	);
}

function nameRivals(claimants: readonly string[], own: string | undefined): string {
	const named = claimants
		.slice(0, NAMED_RIVALS + 1)
		.filter((path) => path !== own)
		.slice(0, NAMED_RIVALS);

	const more = claimants.length - 1 - named.length;

	return named.join(", ") + (more > 0 ? ` and ${more} more` : "");
}
