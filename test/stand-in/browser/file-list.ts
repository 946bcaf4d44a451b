import { debounce } from "../core/debounce";
import { type TAbstractFile, type TFile, TFolder } from "../files/file";
import { setIcon } from "../ui/icons";
import { Menu } from "../ui/menu";
import { ItemView } from "../workspace/view";

export class FileList extends ItemView {
	override icon = "folder-closed";
	readonly #listEl = this.contentEl.createDiv("nav-files-container");
	readonly #expanded = new Set<TAbstractFile>();

	getViewType(): string {
		return "file-explorer";
	}

	getDisplayText(): string {
		return "Files";
	}

	override onload(): void {
		const { vault, workspace } = this.app;
		const redraw = debounce(() => this.#draw(), 20);

		for (const name of ["create", "delete", "rename"]) this.registerEvent(vault.on(name, redraw));
		this.registerEvent(workspace.on("file-open", redraw));
		workspace.onLayoutReady(() => this.#draw());
	}

	#draw(): void {
		this.#listEl.empty();
		this.#drawChildren(this.#listEl, this.app.vault.getRoot());
	}

	#drawChildren(parentEl: HTMLElement, folder: TFolder): void {
		const foldersFirst = (a: TAbstractFile, b: TAbstractFile) =>
			Number(b instanceof TFolder) - Number(a instanceof TFolder) || a.name.localeCompare(b.name);

		for (const file of folder.children.toSorted(foldersFirst)) {
			const itemEl = parentEl.createDiv("tree-item");
			const rowEl = itemEl.createDiv({
				cls: "tree-item-self is-clickable",
				attr: { "data-path": file.path },
			});
			rowEl.createDiv({ cls: "tree-item-inner", text: file.name.replace(/\.md$/, "") });
			rowEl.addEventListener("contextmenu", (event) => this.#showMenu(file, event));

			if (file instanceof TFolder) {
				this.#drawFolder(itemEl, rowEl, file);
			} else {
				rowEl.toggleClass("is-active", file === this.app.workspace.getActiveFile());
				rowEl.addEventListener(
					"click",
					() => void this.app.workspace.getLeaf().openFile(file as TFile),
				);
			}
		}
	}

	#drawFolder(itemEl: HTMLElement, rowEl: HTMLElement, folder: TFolder): void {
		const iconEl = rowEl.createDiv("tree-item-icon collapse-icon");
		setIcon(iconEl, "right-triangle");

		if (this.#expanded.has(folder))
			this.#drawChildren(itemEl.createDiv("tree-item-children"), folder);
		else iconEl.addClass("is-collapsed");

		rowEl.addEventListener("click", () => {
			if (!this.#expanded.delete(folder)) this.#expanded.add(folder);
			this.#draw();
		});
	}

	#showMenu(file: TAbstractFile, event: MouseEvent): void {
		const { fileManager, workspace } = this.app;
		const menu = new Menu();
		event.preventDefault();

		workspace.trigger("file-menu", menu, file, "file-explorer-context-menu");
		menu.addItem((item) =>
			item
				.setTitle("Delete")
				.setIcon("trash")
				.setWarning(true)
				.onClick(() => fileManager.trashFile(file)),
		);
		menu.showAtMouseEvent(event);
	}
}
