import type { LinkPrefix } from "../../vault/link-prefixes";
import { resolveLink } from "../../vault/link-resolver";
import { folderOf, isNote, nameOf, relativePath } from "../../vault/paths";
import type { Link, LinkTargets } from "./link-targets";

/** How a link gives its file's path, which another link can then be written like. */
export interface LinkForm {
	/** `Ada`; `../people/Ada`; the same, but `./Ada` nearby; or a path less some of its start. */
	readonly shape: "name" | "relative" | "dotted" | "path";
	/** For a `path`: what is left out at the start, and what stands there instead. */
	readonly starts: readonly LinkPrefix[];
	readonly extension: boolean;
}

/** @param path The file that the link leads to. */
export function formOf(link: Link, path: string, targets: LinkTargets): LinkForm {
	const { target, syntax } = link;
	const prefix = targets.prefixOf(link);

	const form = (shape: LinkForm["shape"], ...starts: LinkPrefix[]): LinkForm => ({
		shape,
		starts,
		extension: isNote(target),
	});

	if (prefix) return form("path", prefix, ...targets.prefixes);
	if (target.startsWith("/")) return form("path", { written: "/", real: "" });
	if (target.startsWith("./")) return form("dotted");
	if (syntax === "markdown" && isRelative(link, path)) return form("relative");
	if (target.startsWith("../")) return form("dotted");
	if (!target.includes("/")) return form("name");

	const leftOut = path.split("/").slice(0, -target.split("/").length);

	return form("path", { written: "", real: leftOut.map((folder) => `${folder}/`).join("") });
}

/** Whether the link is the way from its note's folder to the file, as any Markdown viewer reads it. */
export function isRelative({ target, holder }: Link, path: string): boolean {
	return resolveLink(`./${target}`, holder, [path]) !== undefined;
}

/** A target that leads to the file and to no other: in this form, or else as its whole path. */
export function targetIn(
	form: LinkForm,
	path: string,
	place: Omit<Link, "target">,
	targets: LinkTargets,
): string {
	const isSure = (target: string): boolean => {
		const link = { ...place, target };
		const isNearest = isRelative(link, path) && form.shape !== "name";

		return targets.resolve(link) === path && (isNearest || targets.readings(link) === 1);
	};

	return (
		[...spellings(form, path, place.holder), path]
			.flatMap((target) => (form.extension ? [target] : [target.replace(/\.md$/i, ""), target]))
			.find(isSure) ?? path
	);
}

function spellings({ shape, starts }: LinkForm, path: string, holder: string): string[] {
	const relative = relativePath(folderOf(holder), path);
	const dotted = relative.startsWith("../") ? relative : `./${relative}`;

	switch (shape) {
		case "name":
			return [nameOf(path)];
		case "relative":
			return [relative, dotted];
		case "dotted":
			return [dotted];
		case "path":
			return starts
				.filter(({ real }) => path.startsWith(real))
				.map(({ written, real }) => written + path.slice(real.length));
	}
}
