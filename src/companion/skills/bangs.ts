/**
 * Claude Code runs a bang before a backtick, and a fence with a bang, when it loads a skill. Such a
 * bang is written as its HTML entity. An entity that was there already gains a zero, so that reading
 * gives back exactly what was written.
 */

const BANG = "&#33;";
const ENTITY = /&#(0*)33;/g;

/** Arguments are filled in first, and one that is empty would close the gap that it stands in. */
const PLACEHOLDER = /\$(?:ARGUMENTS|\d|\{CLAUDE)/;

export function neutralised(text: string): string {
	return text
		.replace(ENTITY, (entity) => entity.replace("#", "#0"))
		.split("\n")
		.map((line) =>
			/[`~]/.test(line) && PLACEHOLDER.test(line)
				? line.replaceAll("!", BANG)
				: line.replace(/((?:```|~~~)[ \t]*)!|!(?=`)/g, `$1${BANG}`),
		)
		.join("\n");
}

export function restored(text: string): string {
	return text.replace(ENTITY, (_entity, zeros: string) => (zeros ? `&#${zeros.slice(1)}33;` : "!"));
}
