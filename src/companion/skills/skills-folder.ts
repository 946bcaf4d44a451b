import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { editableText } from "../../changes/draft";
import { encodeLike } from "../../markdown/text";
import { followLinks, isWithin, targetAt } from "../../node/disk-paths";
import { replaceFile } from "../../node/replace-file";
import { unlessMissing } from "../../node/system-errors";
import { SparksError } from "../../vault/errors";
import { describeSize } from "../../vault/limits";
import { AGENT_FOLDERS } from "./layout";

const LARGEST_FILE = 2 * 1024 * 1024;
const ATTEMPTS = 5;

/**
 * One of a project's folders of skills. Links may lead from one such folder into the other, and
 * nothing is read or written through a link that leads anywhere else.
 */
export class SkillsFolder {
	constructor(
		/** A real path. */
		private readonly root: string,
		/** From the root, such as `.claude/skills`. */
		readonly path: string,
	) {}

	/** Where it really is. It throws if that is not a folder of skills in this project. */
	get real(): string {
		return this.#locate("");
	}

	/** As the person knows the file. */
	label(file: string): string {
		return file ? `${this.path}/${file}` : this.path;
	}

	names(): string[] {
		return (unlessMissing(() => readdirSync(this.real)) ?? [])
			.filter((name) => !name.startsWith("."))
			.sort();
	}

	/** Undefined when there is no such file. */
	read(file: string): string | undefined {
		const bytes = this.#bytesOf(file);

		return bytes && editableText(this.label(file), bytes);
	}

	/**
	 * Gives a file the text that `change` makes of its present one, or leaves it if that gives none.
	 * `change` runs again if the file moves on meanwhile. Answers whether anything was written.
	 */
	async update(
		file: string,
		change: (text: string | undefined) => string | undefined,
	): Promise<boolean> {
		for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
			const bytes = this.#bytesOf(file);
			const before = bytes && editableText(this.label(file), bytes);
			const after = change(before);

			if (after === undefined || after === before) return false;

			const real = this.#locate(file);

			if (!bytes) mkdirSync(dirname(real), { recursive: true });
			if (await replaceFile(real, bytes, encodeLike(bytes, after))) return true;
		}

		throw new SparksError(
			"conflict",
			`${this.label(file)} kept changing, so it was left as it is. Try again.`,
		);
	}

	#bytesOf(file: string): Uint8Array | undefined {
		const real = this.#locate(file);
		const stats = targetAt(real);

		if (stats && (!stats.isFile() || stats.size > LARGEST_FILE)) {
			throw new SparksError(
				"too_large",
				`${this.label(file)} is not a file of at most ${describeSize(LARGEST_FILE)}.`,
			);
		}

		return stats && readFileSync(real);
	}

	#locate(file: string): string {
		const real = followLinks(join(this.root, this.path, file));

		if (
			real !== undefined &&
			AGENT_FOLDERS.some((folder) => isWithin(join(this.root, folder), real))
		)
			return real;

		throw new SparksError(
			"forbidden",
			`${this.label(file)} leads out of the project's skills through a symbolic link, so it was left alone.`,
		);
	}
}
