import type { Profile } from "../vault/profile";
import { formatProfileProperties } from "../vault/profile-properties";

const NEW_HOUSE_RULES = `# House rules

<!-- The properties above give this vault's shape. Write below what your agent should know about
this wiki: what it is for, what to leave out, how you like pages written. It is given to the agent
after Sparks' own contract. -->
`;

/** The text of a new `Sparks.md`. */
export function newProfileNote(profile: Profile): string {
	return `---\n${formatProfileProperties(profile)}---\n\n${NEW_HOUSE_RULES}`;
}
