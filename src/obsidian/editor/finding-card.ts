// The card at a mark. The pointer shows it in passing; a tap or a command keeps it open.
import { type EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import {
	closeHoverTooltips,
	EditorView,
	hoverTooltip,
	keymap,
	showTooltip,
	type Tooltip,
	tooltips,
} from "@codemirror/view";
import { nameQuietly } from "../elements";
import { spoken } from "../severities";
import { drawFinding } from "./finding-row";
import { BADGE_CLASS, issuesAt, type Mark, marksIn, setFindings } from "./mark-state";

const keepCardAt = StateEffect.define<number | null>();

const keptCard = StateField.define<Tooltip | null>({
	create: () => null,

	update(card, transaction) {
		const { effects, docChanged, selection } = transaction;

		for (const effect of effects) {
			if (effect.is(keepCardAt)) return cardAt(transaction.state, effect.value);
			if (effect.is(setFindings) && card) return cardAt(transaction.state, card.end ?? null);
		}

		return docChanged || selection ? null : card;
	},

	provide: (field) => showTooltip.from(field),
});

export const findingCard: Extension = [
	keptCard,
	// Obsidian cuts off whatever reaches beyond a tab, and CodeMirror would use the whole window.
	Prec.lowest(tooltips({ tooltipSpace: ({ dom }) => dom.getBoundingClientRect() })),
	hoverTooltip(({ state }, position) => (state.field(keptCard) ? null : cardAt(state, position)), {
		hideOnChange: true,
	}),
	Prec.high(keymap.of([{ key: "Escape", run: closeCard }])),
	Prec.high(EditorView.domEventHandlers({ mousedown: pressBadge })),
	EditorView.domEventObservers({ blur: leave }),
];

/** Puts the cursor at a mark, and shows and says what is wrong there. */
export function goToMark(view: EditorView, { start, issues }: Mark): void {
	view.dispatch({
		selection: { anchor: start },
		effects: [
			closeHoverTooltips,
			keepCardAt.of(start),
			EditorView.scrollIntoView(start, { y: "center" }),
			EditorView.announce.of(issues.map(spoken).join(" ")),
		],
	});
	view.focus();
}

export function closeCard(view: EditorView): boolean {
	const wasOpen = Boolean(view.state.field(keptCard, false));

	view.dispatch({ effects: [closeHoverTooltips, keepCardAt.of(null)] });

	return wasOpen;
}

function leave({ relatedTarget }: FocusEvent, view: EditorView): void {
	const isInCard = (relatedTarget as Element | null)?.closest(".sparks-mark-card");

	if (!isInCard && view.state.field(keptCard)) closeCard(view);
}

/** A tap ends in a `mousedown` too. Taking it keeps the cursor, and a phone's keyboard, as they are. */
function pressBadge({ targetNode, button }: MouseEvent, view: EditorView): boolean {
	const badgeEl = targetNode?.instanceOf(Element) ? targetNode.closest(`.${BADGE_CLASS}`) : null;
	if (!badgeEl || button !== 0) return false;

	const position = view.posAtDOM(badgeEl);
	const isOpen = view.state.field(keptCard)?.end === position;

	view.dispatch({ effects: [closeHoverTooltips, keepCardAt.of(isOpen ? null : position)] });

	return true;
}

function cardAt(state: EditorState, position: number | null): Tooltip | null {
	const mark = position === null ? undefined : marksIn(state, position, position).at(-1);
	if (position === null || !mark) return null;

	const issues = issuesAt(state, position);

	return {
		pos: mark.start,
		end: mark.end,
		// Below, it would cover the rest of a mark that wraps.
		above: true,

		create(view) {
			const dom = createDiv({ cls: "sparks-mark-card", attr: { role: "list" } });

			nameQuietly(dom, "Findings here");
			dom.setCssProps({ "--sparks-editor-width": `${view.dom.clientWidth}px` });
			for (const issue of issues) drawFinding(dom, view, issue);

			// Safari gives a button no focus, so the editor's loss of it would close the card mid-click.
			dom.addEventListener("mousedown", (event) => event.preventDefault());

			// On hover, CodeMirror puts the card in a frame of its own, with colours that fit no theme.
			return { dom, mount: () => dom.closest(".cm-tooltip")?.addClass("sparks-mark-card-frame") };
		},
	};
}
