import * as commands from "@codemirror/commands";
import * as state from "@codemirror/state";
import * as view from "@codemirror/view";
import { debounceOn } from "./core/debounce";
import * as obsidian from "./obsidian";
import type { Frame } from "./ui/frame";
import { noticeIn } from "./ui/notice";

/** What a plugin can `require` on any platform, tied to one app so that several can run at once. */
export function pluginModules(
	frame: Frame,
	Platform: typeof obsidian.Platform,
): Record<string, unknown> {
	class Menu extends obsidian.Menu {
		static override frame = frame;
	}

	return {
		obsidian: {
			...obsidian,
			Platform,
			Menu,
			Notice: noticeIn(frame),
			debounce: debounceOn(frame.timers),
		},
		"@codemirror/commands": commands,
		"@codemirror/state": state,
		"@codemirror/view": view,
	};
}
