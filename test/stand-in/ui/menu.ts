import { Component } from "../core/component";
import { guarded } from "../core/failures";
import { unimplemented } from "../core/unimplemented";
import { Frame } from "./frame";
import { setIcon } from "./icons";
import { Scope } from "./keymap";

export class MenuItem {
	readonly #el: HTMLElement;
	readonly #iconEl: HTMLElement;
	readonly #titleEl: HTMLElement;
	#callback?: (event: MouseEvent) => unknown;

	constructor(menu: Menu, menuEl: HTMLElement) {
		this.#el = menuEl.createDiv("menu-item");
		this.#iconEl = this.#el.createDiv("menu-item-icon");
		this.#titleEl = this.#el.createDiv("menu-item-title");

		this.#el.addEventListener("click", (event) => {
			if (this.#el.matches(".is-disabled, .is-label")) return;
			menu.hide();
			guarded(() => this.#callback?.(event));
		});
	}

	setTitle(title: string | DocumentFragment): this {
		this.#titleEl.setText(title);
		return this;
	}

	setIcon(icon: string | null): this {
		setIcon(this.#iconEl, icon ?? "");
		return this;
	}

	setChecked(checked: boolean | null): this {
		return this.#mark("mod-checked", checked === true);
	}

	setDisabled(disabled: boolean): this {
		return this.#mark("is-disabled", disabled);
	}

	setWarning(isWarning: boolean): this {
		return this.#mark("is-warning", isWarning);
	}

	setIsLabel(isLabel: boolean): this {
		return this.#mark("is-label", isLabel);
	}

	setSection(section: string): this {
		this.#el.dataset.section = section;
		return this;
	}

	onClick(callback: (event: MouseEvent) => unknown): this {
		this.#callback = callback;
		return this;
	}

	#mark(cls: string, on: boolean): this {
		this.#el.toggleClass(cls, on);
		return this;
	}
}

export class Menu extends Component {
	/** Set on the subclass that each loaded `main.js` is given. */
	static frame?: Frame;

	readonly #frame = (this.constructor as typeof Menu).frame ?? Frame.latest;
	readonly #el = createDiv("menu");

	addItem(build: (item: MenuItem) => unknown): this {
		build(new MenuItem(this, this.#el));
		return this;
	}

	addSeparator(): this {
		this.#el.createDiv("menu-separator");
		return this;
	}

	showAtMouseEvent(event: MouseEvent): this {
		return this.showAtPosition({ x: event.clientX, y: event.clientY });
	}

	showAtPosition({ x, y }: { x: number; y: number }): this {
		this.#frame.rootEl.append(this.#el);
		this.#el.style.left = `${Math.max(0, Math.min(x, window.innerWidth - this.#el.offsetWidth))}px`;
		this.#el.style.top = `${Math.max(0, Math.min(y, window.innerHeight - this.#el.offsetHeight))}px`;
		this.load();

		return this;
	}

	override onload(): void {
		const { keymap, rootEl } = this.#frame;
		const scope = new Scope();
		const bind = (key: string, act: () => unknown) => scope.register([], key, () => (act(), false));

		bind("Escape", () => this.hide());
		bind("ArrowDown", () => this.#step(1));
		bind("ArrowUp", () => this.#step(-1));
		bind("Enter", () => this.#el.querySelector<HTMLElement>(".selected")?.click());
		keymap.pushScope(scope);

		this.register(() => keymap.popScope(scope));
		this.registerDomEvent(
			rootEl,
			"mousedown",
			({ target }) => this.#el.contains(target as Node) || this.hide(),
		);
	}

	hide(): this {
		this.#el.remove();
		this.unload();

		return this;
	}

	close(): void {
		this.hide();
	}

	onHide(callback: () => unknown): void {
		this.register(callback);
	}

	#step(by: number): void {
		const items = this.#el.findAll(".menu-item:not(.is-disabled, .is-label)");
		const from = items.findIndex((item) => item.hasClass("selected"));

		items[from]?.removeClass("selected");
		items.at(from < 0 && by < 0 ? -1 : (from + by) % items.length)?.addClass("selected");
	}
}

unimplemented(Menu, "setNoIcon setUseNativeMenu setParentElement onHistoryBack");
