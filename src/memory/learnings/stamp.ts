import type { Lesson } from "./learning";

export type Stamp = Pick<Lesson, "triggers" | "confidence" | "created" | "updated" | "version">;

/** The five lines under the title of a skill, and of each part that was appended to a learning. */
export function stampLines({
	triggers,
	confidence,
	created = "",
	updated = created,
	version,
}: Stamp): string {
	return [
		`**Trigger**: ${triggers.join(", ")}`,
		`**Confidence**: ${confidence}`,
		`**Created**: ${created}`,
		`**Updated**: ${updated}`,
		`**Version**: ${version}`,
	]
		.map((line) => line.trimEnd())
		.join("\n");
}
