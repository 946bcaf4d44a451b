import { PROFILE_PATH } from "../../../vault/profile";
import type { BrokenLinks, BrokenTarget } from "../data/broken-links";
import { html, type Html } from "../html";
import { missingUrl } from "../urls";
import type { View } from "./frame";
import { counted, entryLink, figure, heading, pager } from "./parts";

const TITLE = "Broken links";
const SECTION = "/broken";

export function brokenLinksView({ links, targets, checksOff }: BrokenLinks): View {
	const summary =
		links === 0
			? "None was found."
			: `${counted(links, "link")} to ${counted(targets.total, "missing file")}, most wanted first`;

	const notices = checksOff.map(
		(check) =>
			html`<p class="notice">
				${PROFILE_PATH} switches off the check <code>${check}</code>, so its findings are not
				listed.
			</p>`,
	);

	const content = html`<div class="column">
		${heading(TITLE, summary)} ${notices}
		<ul class="rows stacked">
			${targets.items.map(row)}
		</ul>
		${pager(targets, SECTION)}
	</div>`;

	return { title: TITLE, section: SECTION, content };
}

function row({ name, total, sample }: BrokenTarget): Html {
	const url = missingUrl(name);
	const others = total - sample.length;
	const notes = sample.map((entry, index) => [index > 0 && " · ", entryLink(entry)]);

	return html`<li>
		<a class="broken" href="${url}">${name}</a>
		<small
			>In ${notes} ${others > 0 && html`and <a href="${url}">${figure(others)} more</a>`}</small
		>
	</li>`;
}
