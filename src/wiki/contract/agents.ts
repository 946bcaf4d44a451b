export const AGENTS = ["claude", "codex", "gemini", "generic"] as const;

export type Agent = (typeof AGENTS)[number];

/** The file in the vault's root that each agent reads when it starts. */
export const AGENT_FILES: Readonly<Record<Agent, string>> = {
	claude: "CLAUDE.md",
	codex: "AGENTS.md",
	gemini: "GEMINI.md",
	generic: "AGENTS.md",
};

export interface AgentFileResult {
	readonly path: string;
	/** `added`: the file was the person's, and the contract now follows their text. */
	readonly outcome: "created" | "added" | "refreshed" | "unchanged";
	/** A copy of the file as it was, made when text that a person may have edited was replaced. */
	readonly backup?: string;
}
