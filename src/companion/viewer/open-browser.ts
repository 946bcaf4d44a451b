import { spawn } from "node:child_process";
import { once } from "node:events";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

/** Rejects if the system's opener fails. It may not settle until the browser is closed. */
export async function openBrowser(url: string): Promise<void> {
	const opener = OPENERS[process.platform] ?? "xdg-open";

	// Detached, so that the Ctrl+C that stops the viewer does not close the browser too.
	const child = spawn(opener, [url], { stdio: "ignore", detached: true });
	const [code] = (await once(child, "exit")) as [number | null];

	// Explorer ends with 1 even when it has worked.
	if (code !== 0 && process.platform !== "win32") throw new Error(`${opener} failed`);
}
