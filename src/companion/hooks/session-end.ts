import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { expandHome } from "../../node/disk-paths";
import { LAUNCHER } from "../launcher-path";
import { choicesFor, projectAt, type Hook, type Reply } from "./hook";

/** A host gives this hook a few seconds at most, so another process does the saving. */
export function endSession(hook: Hook): Reply {
	const { host, root, folder, input } = hook;
	const path = input.transcript_path;
	if (!path || !choicesFor(hook)?.save_sessions) return {};

	const file = path.startsWith("~") ? expandHome(path) : resolve(folder, path);
	const options = ["--client", host.id, "--vault", root, `--project=${projectAt(hook)}`];

	// It keeps none of the hook's pipes, which the host would wait on, nor the project's folder.
	spawn(process.execPath, [LAUNCHER, "hook", "save-session", file, ...options], {
		cwd: root,
		detached: true,
		stdio: "ignore",
		windowsHide: true,
	})
		.on("error", () => undefined)
		.unref();

	return {};
}
