import { createElement, type IconNode, icons } from "lucide";
import type { TooltipOptions } from "obsidian";
import { guarded } from "../core/failures";

/** Icons that Obsidian adds to Lucide's, drawn with the nearest of those. */
const OWN_ICONS: Record<string, string> = { "right-triangle": "chevron-down", document: "file" };

export function getIcon(id: string): SVGElement | null {
	const name = id.replace(/^lucide-/, "");
	const exported = (OWN_ICONS[name] ?? name).replace(/(?:^|-)(\w)/g, (_, letter) =>
		letter.toUpperCase(),
	);
	const shape = (icons as Record<string, IconNode>)[exported];

	return shape
		? createElement(shape, { class: `svg-icon ${name in OWN_ICONS ? name : `lucide-${name}`}` })
		: null;
}

/** Replaces the first child. An unknown name draws nothing. */
export function setIcon(parent: HTMLElement, id: string): void {
	parent.firstChild?.remove();

	const icon = getIcon(id);
	if (icon) parent.append(icon);
}

export function setTooltip(el: HTMLElement, tooltip: string, options?: TooltipOptions): void {
	el.setAttribute("aria-label", tooltip);
	if (options?.placement) el.dataset.tooltipPosition = options.placement;
}

export function addIconButton(
	parent: HTMLElement,
	cls: string,
	icon: string,
	label: string,
	onClick: (event: MouseEvent) => unknown,
): HTMLElement {
	const el = parent.createDiv(`clickable-icon ${cls}`);
	setIcon(el, icon);
	setTooltip(el, label);
	el.addEventListener("click", (event) => guarded(() => onClick(event)));

	return el;
}
