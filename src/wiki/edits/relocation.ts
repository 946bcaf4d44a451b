import { fileKey, linkKey } from "../../vault/link-resolver";
import { nameOf } from "../../vault/paths";
import type { Wiki } from "../wiki";
import { formOf, isRelative, targetIn } from "./link-form";
import { LinkTargets, type Link } from "./link-targets";

/** The anchor that a part of a merged page has from now on. Nothing if it is as it was. */
export type NewAnchor = (subpath: string) => string | undefined;

/** What the move of one file means for any link. It answers alike before and after the move. */
export class Relocation {
	readonly #before: LinkTargets;
	readonly #after: LinkTargets;
	readonly #keys: readonly string[];

	/** @param newAnchor Given for a merge, in which `to` is there already. */
	constructor(
		wiki: Wiki,
		readonly from: string,
		readonly to: string,
		readonly newAnchor?: NewAnchor,
	) {
		this.#before = new LinkTargets(wiki, [from], newAnchor ? undefined : to);
		this.#after = new LinkTargets(wiki, [to], from);
		this.#keys = [fileKey(from), fileKey(to)];
	}

	newPathOf(path: string): string {
		return path === this.from ? this.to : path;
	}

	leadsToFile(link: Link): boolean {
		return this.#before.resolve(link) === this.from;
	}

	/** Whether a link that led somewhere would, if it were left, lead elsewhere or nowhere. */
	misleads(link: Link): boolean {
		const meant = this.#before.resolve(link);

		return meant !== undefined && this.#after.resolve(this.#moved(link)) !== this.newPathOf(meant);
	}

	/** For a link as it stands after the move: it led to the file, and now leads nowhere. */
	isOutdated(link: Link): boolean {
		return this.leadsToFile(link) && this.#after.resolve(link) === undefined;
	}

	/** The target that keeps a link's meaning and its form. Nothing when it can stay as it is. */
	newTargetOf(link: Link): string | undefined {
		if (link.holder !== this.from && !this.#keys.includes(linkKey(link.target))) return undefined;

		const meant = this.#before.resolve(link);
		if (meant === undefined || !this.#needsChange(link, meant)) return undefined;

		const form = formOf(link, meant, this.#before);
		const target = targetIn(form, this.newPathOf(meant), this.#moved(link), this.#after);

		return target === link.target ? undefined : target;
	}

	#needsChange(link: Link, meant: string): boolean {
		const moved = this.#moved(link);
		const path = this.newPathOf(meant);

		// Obsidian would still find these two, but a viewer that minds case and folders would not.
		const isRenamed = nameOf(path) !== nameOf(meant);
		const losesWay =
			link.syntax === "markdown" && isRelative(link, meant) && !isRelative(moved, path);

		// Among namesakes Obsidian's choice can differ from one device to the next.
		const gainsRival =
			this.#after.readings(moved) > this.#before.readings(link) &&
			!(link.syntax === "markdown" && isRelative(moved, path));

		return isRenamed || losesWay || gainsRival || this.misleads(link);
	}

	#moved(link: Link): Link {
		return { ...link, holder: this.newPathOf(link.holder) };
	}
}
