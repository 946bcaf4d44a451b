import type { TFile } from "../files/file";
import { nameOf, parentOf } from "../files/paths";

/** What a path and the links that might lead to it have in common. */
export function nameKey(path: string): string {
	return nameOf(path)
		.normalize("NFC")
		.toLowerCase()
		.replace(/(\.md)+$/, "");
}

/** Finds the file that a link means. */
export class NameIndex {
	readonly #files = new Map<string, TFile[]>();

	add(file: TFile): void {
		this.#files.set(nameKey(file.path), [...this.#named(file.path), file]);
	}

	remove(file: TFile, path: string): void {
		this.#files.set(
			nameKey(path),
			this.#named(path).filter((other) => other !== file),
		);
	}

	resolve(linkpath: string, sourcePath: string): TFile | null {
		const link = comparable(linkpath);
		const folder = comparable(parentOf(sourcePath));

		return (
			(nameOf(link).includes(".") ? this.#best(link, folder) : null) ??
			this.#best(`${link}.md`, folder)
		);
	}

	#named(path: string): TFile[] {
		return this.#files.get(nameKey(path)) ?? [];
	}

	/** An exact path wins; then the source's own folder; then the shortest path. */
	#best(link: string, folder: string): TFile | null {
		const named = this.#named(link);
		const anchored = /^\.{0,2}\//.test(link);
		const fromRoot = anchored ? walk(link.startsWith("/") ? "" : folder, link) : link;

		const exact = named.find((file) => comparable(file.path) === fromRoot);
		if (exact || anchored) return exact ?? null;

		const matches = named.filter((file) => comparable(file.path).endsWith(`/${link}`));
		const inOwnFolder = matches.find((file) => comparable(file.path) === `${folder}/${link}`);

		return inOwnFolder ?? matches.sort((a, b) => a.path.length - b.path.length)[0] ?? null;
	}
}

function comparable(path: string): string {
	return path.normalize("NFC").toLowerCase();
}

function walk(folder: string, relative: string): string {
	const steps: string[] = [];

	for (const step of `${folder}/${relative}`.split("/")) {
		if (step === "..") steps.pop();
		else if (step !== "." && step !== "") steps.push(step);
	}

	return steps.join("/");
}
