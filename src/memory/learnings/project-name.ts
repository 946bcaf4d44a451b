/** In place of a project's name, for a learning that holds in every project. */
export const ALL_PROJECTS = "all";

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//;
const LOCAL_PATH = /^(?:file:|[./~]|[a-z]:\/)/;

/**
 * One spelling for every way to write a remote: `github.com/acme/shop`, without scheme, credentials
 * or port. A path on this device gives its last name. It imports nothing, so that a hook can use it.
 */
export function projectName(given: string): string {
	const text = given.trim().normalize("NFC").toLowerCase().replaceAll("\\", "/");
	const isLocal = LOCAL_PATH.test(text);
	const names = (isLocal ? text : hostAndPath(text))
		.split("/")
		.map((name) => name.replace(/\.git$/, "").replace(/\s+/g, " "))
		.filter((name) => name !== "");

	return (isLocal ? names.at(-1)?.replaceAll(":", "-") : names.join("/")) || text;
}

function hostAndPath(text: string): string {
	const address = text.replace(SCHEME, "");
	const isUrl = address !== text;

	if (!isUrl && !address.includes(":")) return address;

	// A password may hold a slash or an @ of its own.
	const bare = address.slice(address.lastIndexOf("@") + 1);

	return isUrl
		? (bare.split(/[?#]/)[0] ?? "").replace(/^([^/:]*):\d*/, "$1")
		: bare.replace(":", "/");
}

/** Whether a learning is for that project, or for all. */
export function holdsIn(learning: { readonly project: string }, project = ALL_PROJECTS): boolean {
	return learning.project === ALL_PROJECTS || learning.project === project;
}
