const DELAY_MS = 600;

/** Obsidian shows any element's `aria-label` as a tooltip, whether or not that was meant. */
export function showTooltips(): void {
	const tooltipEl = createDiv("tooltip");
	let timer: number | undefined;

	const hide = () => {
		window.clearTimeout(timer);
		tooltipEl.remove();
	};

	const show = (target: Element) => {
		if (!target.isConnected) return;

		tooltipEl.setText(target.getAttribute("aria-label") ?? "");
		document.body.append(tooltipEl);

		const { left, width, top, bottom } = target.getBoundingClientRect();
		const { offsetWidth, offsetHeight } = tooltipEl;
		const fitsBelow = bottom + offsetHeight + 6 < innerHeight;
		tooltipEl.style.left = `${Math.clamp(left + (width - offsetWidth) / 2, 4, innerWidth - offsetWidth - 4)}px`;
		tooltipEl.style.top = `${fitsBelow ? bottom + 6 : top - offsetHeight - 6}px`;
	};

	document.addEventListener("mousedown", hide, true);
	document.addEventListener("keydown", hide, true);
	document.addEventListener("mouseover", (event) => {
		hide();

		const target = (event.target as Element).closest?.("[aria-label]");
		if (target) timer = window.setTimeout(() => show(target), DELAY_MS);
	});
}
