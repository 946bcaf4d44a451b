import type { ShownFile } from "../data/note";
import type { Source } from "../data/properties";
import { html, Html } from "../html";
import { LINK_HINTS } from "../markdown/links";
import { backlinksUrl } from "../urls";
import { entryRows, figure } from "./parts";

/** The foot of a note: what it rests on, and what leads to it. */
export function connections(file: ShownFile): Html {
	const sources = file.note?.sources ?? [];

	return html`<footer class="connections">
		${sources.length > 0 && sourceSection(sources)} ${backlinkSection(file)}
	</footer>`;
}

function sourceSection(sources: readonly Source[]): Html {
	return html`<section aria-label="Sources">
		<h2 class="label">Sources <small>${figure(sources.length)}</small></h2>
		<ul class="rows">
			${sources.map((source) => html`<li>${sourceRow(source)}</li>`)}
		</ul>
	</section>`;
}

function sourceRow(source: Source): Html {
	if (source instanceof Html) return html`<span>${source}</span>`;

	const { destination, title, written } = source;
	const attributes = html`class="${destination.kind}" title="${LINK_HINTS[destination.kind]}"`;

	if (!("url" in destination)) return html`<span ${attributes}>${written}</span>`;

	return html`<a href="${destination.url}" ${attributes}>${title ?? written}</a>
		${title !== undefined && html`<small>${written}</small>`}`;
}

function backlinkSection({ path, backlinks: { items, total } }: ShownFile): Html {
	const more = html`<a class="more" href="${backlinksUrl(path)}">All ${figure(total)}</a>`;

	return html`<section aria-label="Backlinks">
		<h2 class="label">Backlinks <small>${total > 0 && figure(total)}</small></h2>
		${total === 0 ? html`<p class="empty">Nothing in the wiki links here.</p>` : entryRows(items)}
		${total > items.length && more}
	</section>`;
}
