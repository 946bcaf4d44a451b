// The findings that one editor shows, and where in its text each stands now.
import {
	type ChangeDesc,
	type EditorState,
	type Range,
	StateEffect,
	StateField,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Extent } from "../../markdown/edits/splice";
import type { Issue, Severity } from "../../wiki/lint/issue";
import type { PageFindings } from "../../wiki/lint/page-findings";
import type { PlacedIssue } from "../../wiki/lint/places";
import { gravestOf, severityIcon } from "../severities";

/** One marked stretch of the text, as it stands now. */
export interface Mark extends Extent {
	readonly issues: readonly Issue[];
}

interface MarkState {
	readonly decorations: DecorationSet;
	/** Those that a mark alone might not show. */
	readonly listed: readonly PlacedIssue[];
	readonly omitted: number;
}

/** An underline and its badge share one list of issues, by which each knows the other. */
interface Spec {
	readonly issues: readonly Issue[];
}

export const BADGE_CLASS = "sparks-mark-badge";

/** Only for findings whose `text` is the editor's, or for none. */
export const setFindings = StateEffect.define<PageFindings>();

export const markState = StateField.define<MarkState>({
	create: () => ({ decorations: Decoration.none, listed: [], omitted: 0 }),

	update(state, { changes, docChanged, effects }) {
		for (const effect of effects) if (effect.is(setFindings)) return stateOf(effect.value);

		return docChanged && state.decorations.size > 0
			? { ...state, decorations: followed(state.decorations, changes) }
			: state;
	},

	provide: (field) => EditorView.decorations.from(field, ({ decorations }) => decorations),
});

/** The marks that touch a stretch, or else all of them, in the order of the text. */
export function marksIn(state: EditorState, from = 0, to = state.doc.length): Mark[] {
	const marks: Mark[] = [];

	state.field(markState, false)?.decorations.between(from, to, (start, end, decoration) => {
		if (start < end) marks.push({ start, end, issues: issuesOf(decoration) });
	});

	return marks.sort((a, b) => a.start - b.start);
}

export function markOf(state: EditorState, issue: Issue): Mark | undefined {
	return marksIn(state).find(({ issues }) => issues.includes(issue));
}

export function issuesAt(state: EditorState, from: number, to = from): Issue[] {
	return [...new Set(marksIn(state, from, to).flatMap(({ issues }) => issues))];
}

function stateOf({ findings, omitted }: PageFindings): MarkState {
	const marks = new Map<string, Extent & { issues: Issue[] }>();

	for (const { issue, extents } of findings) {
		for (const extent of extents) {
			const key = `${extent.start}-${extent.end}`;

			marks.set(key, { ...extent, issues: [...(marks.get(key)?.issues ?? []), issue] });
		}
	}

	return {
		decorations: Decoration.set([...marks.values()].flatMap(decorate), true),
		listed: findings.filter(({ area }) => area !== "text"),
		omitted,
	};
}

function decorate({ start, end, issues }: Mark): Range<Decoration>[] {
	const severity = gravestOf(issues);

	return [
		// Not `mod-warning`, which would turn the words red.
		Decoration.mark({ class: `sparks-mark sparks-mark-${severity}`, issues }).range(start, end),
		// On the mark's side of the cursor, so that what is typed after a link comes after its badge.
		Decoration.widget({ widget: new Badge(severity), side: -1, issues }).range(end),
	];
}

/** Marks move with their text. One whose own text is edited goes, since lint spoke of other words. */
function followed(decorations: DecorationSet, changes: ChangeDesc): DecorationSet {
	let kept = decorations;

	changes.iterChangedRanges((from, to) => {
		decorations.between(from, to, (start, end, edited) => {
			if (start === end || from >= end || to <= start) return;

			kept = kept.update({
				filterFrom: start,
				filterTo: end,
				filter: (_start, _end, each) => issuesOf(each) !== issuesOf(edited),
			});
		});
	});

	return kept.map(changes);
}

function issuesOf({ spec }: Decoration): readonly Issue[] {
	return (spec as Spec).issues;
}

/** A finger cannot hover, and a tap on the link itself would follow it. */
class Badge extends WidgetType {
	constructor(readonly severity: Severity) {
		super();
	}

	override eq(other: Badge): boolean {
		return other.severity === this.severity;
	}

	override toDOM(): HTMLElement {
		return severityIcon(this.severity, BADGE_CLASS);
	}

	override ignoreEvent(): boolean {
		return false;
	}
}
