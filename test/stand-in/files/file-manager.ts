import type { DataWriteOptions } from "obsidian";
import type { App } from "../app";
import { unimplemented } from "../core/unimplemented";
import { getFrontMatterInfo, parseYaml, stringifyYaml } from "../metadata/frontmatter";
import { parseLinktext } from "../metadata/link-text";
import { parseNote } from "../metadata/parse-note";
import { ConfirmationModal } from "../ui/confirmation-modal";
import { type TAbstractFile, type TFile, withDescendants } from "./file";

/** A link as it was written, and where it led before a move. */
interface Backlink {
	source: TFile;
	original: string;
	link: string;
	target: TFile;
}

export class FileManager {
	/** The user's "Automatically update internal links" setting. */
	alwaysUpdateLinks = false;
	#renames: Promise<unknown> = Promise.resolve();

	constructor(private readonly app: App) {}

	/** The file moves at once. While the prompt is open, this call and all later ones stay pending. */
	renameFile(file: TAbstractFile, path: string): Promise<void> {
		const renamed = this.#renames.then(async () => {
			const backlinks = this.#backlinks(new Set(withDescendants(file)));
			await this.app.vault.rename(file, path);

			const broken = backlinks.filter(
				({ source, link, target }) => this.#follow(link, source) !== target,
			);
			if (broken.length === 0 || !(this.alwaysUpdateLinks || (await this.#askToUpdate()))) return;

			for (const backlink of broken) await this.#update(backlink);
		});
		this.#renames = renamed.catch(() => {});

		return renamed;
	}

	trashFile(file: TAbstractFile): Promise<void> {
		return this.app.vault.trash(file);
	}

	generateMarkdownLink(file: TFile, sourcePath: string, subpath = "", alias = ""): string {
		return `[[${this.app.metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
	}

	/** Writes the whole block anew: comments and quoting are lost, and inline lists are expanded. */
	async processFrontMatter(
		file: TFile,
		change: (frontmatter: object) => void,
		options?: DataWriteOptions,
	): Promise<void> {
		const rewrite = (text: string) => {
			const { frontmatter, contentStart } = getFrontMatterInfo(text);
			const properties = parseYaml(frontmatter) ?? {};
			change(properties);

			const block =
				Object.keys(properties).length > 0 ? `---\n${stringifyYaml(properties)}---\n` : "";

			return block + text.slice(contentStart);
		};

		await this.app.vault.process(file, rewrite, options);
	}

	#follow(link: string, source: TFile): TFile | null {
		return this.app.metadataCache.getFirstLinkpathDest(parseLinktext(link).path, source.path);
	}

	#backlinks(moving: Set<TAbstractFile>): Backlink[] {
		return this.app.vault.getMarkdownFiles().flatMap((source) => {
			const {
				links = [],
				embeds = [],
				frontmatterLinks = [],
			} = this.app.metadataCache.getFileCache(source) ?? {};

			return [...links, ...embeds, ...frontmatterLinks].flatMap(({ link, original }) => {
				const target = this.#follow(link, source);

				return target && moving.has(target) ? [{ source, original, link, target }] : [];
			});
		});
	}

	async #update({ source, original, link, target }: Backlink): Promise<void> {
		const isWikilink = original.endsWith("]]");
		const path = this.app.metadataCache.fileToLinktext(target, source.path, isWikilink);
		const updated = isWikilink
			? original.replace(parseLinktext(link).path, () => path)
			: original.replace(
					/\]\([^#]*?(#.*)?\)$/,
					(_, subpath = "") => `](${encodeURI(path)}${subpath})`,
				);

		await this.app.vault.process(source, (text) => {
			const { links = [], embeds = [], frontmatterPosition } = parseNote(text);
			const places = [...links, ...embeds]
				.filter((found) => found.original === original)
				.map(({ position }) => position);

			for (const { start, end } of places.sort((a, b) => b.start.offset - a.start.offset)) {
				text = text.slice(0, start.offset) + updated + text.slice(end.offset);
			}

			const body = frontmatterPosition?.end.offset ?? 0;

			return text.slice(0, body).replaceAll(original, () => updated) + text.slice(body);
		});
	}

	#askToUpdate(): Promise<boolean> {
		return new Promise((resolve) => {
			new ConfirmationModal(this.app)
				.setTitle("Update links")
				.setContent("Do you want to update internal links that link to this file?")
				.addButton((button) => button.setButtonText("Just once").onClick(() => resolve(true)))
				.addCancelButton("Do not update")
				.setCloseCallback(() => resolve(false))
				.open();
		});
	}
}

unimplemented(FileManager, "getNewFileParent promptForDeletion getAvailablePathForAttachment");
