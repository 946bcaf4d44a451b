import type { AgentId, ConfigFile } from "../../mcp/agent-clients";
import type { HookEvent } from "./events";
import type { HookInput } from "./input";

/** How much context a host takes before it swaps the text for a preview and a file's path. */
export interface Cap {
	readonly size: number;
	sizeOf(this: void, text: string): number;
}

/** An agent that has hooks. */
export interface HookHost {
	readonly id: AgentId;
	/** The person's own file, with the hooks under `hooks`. */
	readonly settings: Omit<ConfigFile, "serversKey">;
	readonly events: Readonly<Record<HookEvent, string>>;
	/** How many of its `timeout` units make a second. */
	readonly second: number;
	readonly cap: Cap;
}

const EVENTS = {
	"session-start": "SessionStart",
	prompt: "UserPromptSubmit",
	"session-end": "SessionEnd",
};

/** Claude Code takes 10,000 characters. Gemini CLI names no limit, and is given the same. */
const IN_CHARACTERS: Cap = { size: 9_000, sizeOf: (text) => text.length };

/** Codex takes about 2,500 tokens, which bytes predict better than characters do. */
const IN_BYTES: Cap = { size: 7_500, sizeOf: (text) => Buffer.byteLength(text) };

const CLAUDE_CODE: HookHost = {
	id: "claude-code",
	settings: {
		base: "home",
		path: ".claude/settings.json",
		movedBy: { variable: "CLAUDE_CONFIG_DIR", path: "settings.json" },
		format: "json",
	},
	events: EVENTS,
	second: 1,
	cap: IN_CHARACTERS,
};

const CODEX: HookHost = {
	id: "codex",
	settings: {
		base: "home",
		path: ".codex/hooks.json",
		movedBy: { variable: "CODEX_HOME", path: "hooks.json" },
		format: "json",
	},
	events: EVENTS,
	second: 1,
	cap: IN_BYTES,
};

const GEMINI: HookHost = {
	id: "gemini",
	settings: {
		base: "home",
		path: ".gemini/settings.json",
		movedBy: { variable: "GEMINI_CLI_HOME", path: ".gemini/settings.json" },
		format: "jsonc",
	},
	events: { ...EVENTS, prompt: "BeforeAgent" },
	second: 1_000,
	cap: IN_CHARACTERS,
};

export function hookHost(id: string | undefined): HookHost | undefined {
	return [CLAUDE_CODE, CODEX, GEMINI].find((host) => host.id === id);
}

/** For a hook that was set up by hand, with no `--client`. */
export function hostThatSent(input: HookInput): HookHost {
	if (input.hook_event_name === GEMINI.events.prompt || input.timestamp) return GEMINI;

	return input.turn_id || /rollout[^\\/]*$/.test(input.transcript_path ?? "") ? CODEX : CLAUDE_CODE;
}
