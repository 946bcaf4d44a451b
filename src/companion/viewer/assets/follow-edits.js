// Runs in the browser, and keeps an open page current. It asks rather than holding a stream open,
// since a browser allows only six connections to a host, whatever the number of tabs.

const INTERVAL_MILLISECONDS = 1000;

let etag = document.documentElement.dataset.etag;
let shown = document.querySelector("main").innerHTML;

async function refresh() {
	const response = await window.fetch(location.href, { headers: { "If-None-Match": etag } });
	if (response.status === 304) return;

	const next = new DOMParser().parseFromString(await response.text(), "text/html");
	const main = next.querySelector("main");

	etag = next.documentElement.dataset.etag;

	// An edit to some other note must not cost the reader a selection or an unfolded callout.
	if (main.innerHTML === shown) return;

	shown = main.innerHTML;
	document.title = next.title;
	document.querySelector("main").replaceWith(main);
}

async function follow() {
	// While the viewer is stopped, the page stays as it is.
	if (!document.hidden) await refresh().catch(() => undefined);

	window.setTimeout(follow, INTERVAL_MILLISECONDS);
}

setTimeout(follow, INTERVAL_MILLISECONDS);
