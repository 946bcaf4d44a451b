import type { Failure } from "../../../vault/errors";
import { clip } from "../../../vault/wording";
import type { MissingName } from "../data/broken-links";
import { html } from "../html";
import { missingUrl } from "../urls";
import type { View } from "./frame";
import { entryRows, figure, heading, pager } from "./parts";

const WAYS_ON = html`<nav class="buttons" aria-label="Elsewhere">
	<a href="/">Home</a> <a href="/pages">All pages</a>
</nav>`;

export function notFoundView({ name, similar, wantedBy }: MissingName): View {
	const summary = html`The wiki has nothing called “${clip(name)}”. It may have moved, be outside
	the wiki, or not be written yet.`;

	const suggestions = html`<section>
		<h2 class="label">Did you mean</h2>
		${entryRows(similar)}
	</section>`;

	const linkers = html`<section>
		<h2 class="label">Linked from <small>${figure(wantedBy.total)}</small></h2>
		${entryRows(wantedBy.items)} ${pager(wantedBy, missingUrl(name))}
	</section>`;

	const content = html`<div class="column problem">
		${heading("Not found", summary)} ${similar.length > 0 && suggestions}
		${wantedBy.total > 0 && linkers} ${WAYS_ON}
	</div>`;

	return { title: "Not found", status: 404, content };
}

export function failureView({ error }: Failure): View {
	const title = "This cannot be shown";
	const content = html`<div class="column problem">${heading(title, error)} ${WAYS_ON}</div>`;

	return { title, status: 500, content };
}
