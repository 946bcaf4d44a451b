import { Frame } from "./frame";

export class Notice {
	/** Set on the subclass that each loaded `main.js` is given. */
	static frame?: Frame;

	containerEl: HTMLElement;
	messageEl: HTMLElement;
	noticeEl: HTMLElement;

	constructor(message: string | DocumentFragment, duration = 5000) {
		const frame = new.target.frame ?? Frame.latest;

		this.containerEl = frame.noticesEl.createDiv("notice");
		this.messageEl = this.noticeEl = this.containerEl.createDiv({
			cls: "notice-message",
			text: message,
		});
		this.containerEl.addEventListener("click", () => this.hide());

		frame.notices.push(this);
		if (duration > 0) frame.timers.setTimeout(() => this.hide(), duration);
	}

	setMessage(message: string | DocumentFragment): this {
		this.messageEl.setText(message);

		return this;
	}

	hide(): void {
		this.containerEl.remove();
	}
}

export function noticeIn(frame: Frame): typeof Notice {
	return class extends Notice {
		static override frame = frame;
	};
}
