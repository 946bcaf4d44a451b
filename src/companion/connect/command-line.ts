import { followLinks } from "../../node/disk-paths";
import { sparksHome } from "../../node/home";
import { LAUNCHER } from "../launcher-path";

/** Homebrew's real path holds Node's version, and goes at the next upgrade. These stay. */
const STEADY_PATHS = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"].map(
	(prefix) => `${prefix}/bin/node`,
);

/** A full path, since an app that is started from the desktop has a short `PATH`. */
export function nodePath(): string {
	return STEADY_PATHS.find((path) => followLinks(path) === process.execPath) ?? process.execPath;
}

/** The Sparks home, if a variable chose it. An agent may be started without that variable. */
export function movedHome(): string | undefined {
	return process.env.SPARKS_HOME || process.env.XDG_CONFIG_HOME ? sparksHome() : undefined;
}

/** `sparks` with these arguments, as one line for the host's shell. */
export function shellCommand(args: readonly string[], system = process.platform): string {
	const isPlain = (word: string): boolean => /^[\w./:-]+$/.test(word);

	// The shell may be Git Bash, cmd or PowerShell, and the last would not run a quoted program.
	if (system === "win32") {
		const words = [LAUNCHER, ...args].map((word) => word.replaceAll("\\", "/"));

		return ["node", ...words.map((word) => (isPlain(word) ? word : `"${word}"`))].join(" ");
	}

	return [nodePath(), LAUNCHER, ...args]
		.map((word) => (isPlain(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
		.join(" ");
}
