import type { ImportResult } from "../../companion/transcripts/import-transcript";
import type { DistillResult, Proposal } from "../../memory/sessions/distill/distill";
import type { ShownTurn } from "../../memory/sessions/scroll";
import type { TurnHit } from "../../memory/sessions/search";
import type { Session } from "../../memory/sessions/stored-sessions";
import { count } from "../../vault/wording";
import type { CommitResult } from "../../wiki/git/results";
import { commitLines } from "./commit-text";

export function importLines(result: ImportResult & CommitResult): string[] {
	const { id, path, added, created, distilled } = result;

	const remarks: [amount: number | undefined, noun: string, fate: string][] = [
		[result.redacted, "secret", "redacted"],
		[result.withheld, "passage", "withheld, for hidden characters or orders to the reader"],
		[result.cut, "long turn", "cut"],
		[result.left_out, "turn", "left out, since the note is full"],
		[result.unreadable_lines, "line", "passed over, for not being whole JSON"],
		[distilled?.total, "fact", `proposed: run "sparks sessions distill ${id}"`],
	];

	return [
		`${created ? "Saved" : "Added"} ${count(added, "turn")} ${created ? "as" : "to"} ${path}`,
		...remarks.flatMap(([amount, noun, fate]) =>
			amount ? [`  ${count(amount, noun)} ${fate}`] : [],
		),
		...commitLines(result),
	];
}

export function sessionLine({ id, title, updated = "", turns, project }: Session): string {
	const about = [count(turns, "turn"), project].filter(Boolean).join(", ");

	return `${updated.slice(0, "YYYY-MM-DD".length)}  ${id}  ${title} (${about})`;
}

export function hitLines(hit: TurnHit): string[] {
	const place = hit.turn === undefined ? "" : ` turn ${hit.turn} (${speakerOf(hit)})`;

	return [`${hit.id}${place}: ${hit.title}`, `  ${hit.snippet}`, ""];
}

/** Indented, so that no text can pass for the start of a turn. */
export function turnLines(turn: ShownTurn): string[] {
	const text = turn.note ? `${turn.text}\n\nNote: ${turn.note}` : turn.text;

	return [
		`${turn.turn} ${speakerOf(turn)}`,
		...text.split("\n").map((line) => line && `  ${line}`),
		"",
	];
}

export function distillLines(result: DistillResult & CommitResult): string[] {
	const { proposals, added } = result;
	const line = ({ key, value }: Proposal): string => `${key}: ${value}`;

	if (proposals.length + added.length === 0) return ["Nothing new was asked to be remembered."];

	return [
		...proposals.map(line),
		...added.map((fact) => `Added ${line(fact)}`),
		...commitLines(result),
	];
}

function speakerOf({ role = "system", tool }: Pick<TurnHit, "role" | "tool">): string {
	return [role.replace("_", " "), tool].filter(Boolean).join(" ");
}
