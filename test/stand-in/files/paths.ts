export function normalizePath(path: string): string {
	const tidy = path
		.replace(/[\\/]+/g, "/")
		.replace(/^\/|\/$/g, "")
		.replace(/[\u00a0\u202f]/g, " ")
		.normalize("NFC");

	return tidy || "/";
}

/** The root is "". */
export function parentOf(path: string): string {
	return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function nameOf(path: string): string {
	return path.slice(path.lastIndexOf("/") + 1);
}

export function childOf(folder: string, name: string): string {
	return folder === "" || folder === "/" ? name : `${folder}/${name}`;
}

export function isHidden(path: string): boolean {
	return /(^|\/)\./.test(path);
}
