import type { CollectionResult } from "./results";

/** The rows' errors and warnings as sentences. One that several collections share is said once. */
export function problemsAmong(rows: readonly CollectionResult[]): string[] {
	return [
		...namesBy(rows, "error").map(([error, names]) => `Could not regenerate ${names}. ${error}`),
		...namesBy(rows, "warning").map(([warning, names]) => `${names}: ${warning}`),
	];
}

function namesBy(
	rows: readonly CollectionResult[],
	field: "error" | "warning",
): [problem: string, names: string][] {
	const problems = new Set(rows.flatMap((row) => row[field] ?? []));

	return [...problems].map((problem) => [
		problem,
		rows.flatMap((row) => (row[field] === problem ? row.name : [])).join(", "),
	]);
}
