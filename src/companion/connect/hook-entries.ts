import { fieldsOf, firstText } from "../../memory/sessions/json-values";
import { HOOK_EVENTS, type HookEvent } from "../hooks/events";
import type { HookHost } from "../hooks/hosts";
import { movedHome, shellCommand } from "./command-line";
import type { SettingsFile } from "./settings-file";
import type { Path } from "./settings-syntax";

/** Codex allows the end of a session no more than three. */
const SECONDS: Record<HookEvent, number> = { "session-start": 20, prompt: 10, "session-end": 3 };

/** Where a handler is in an event's list: its group, and its place in that group's `hooks`. */
type Place = readonly [group: number, handler: number];

/** Updates our handlers where they stand, since Codex remembers its trust in a hook by its place. */
export function setHooks(file: SettingsFile, host: HookHost, vault: string): void {
	const home = movedHome();
	const options = ["--client", host.id, "--vault", vault, ...(home ? ["--home", home] : [])];

	for (const event of HOOK_EVENTS) {
		const list = ["hooks", host.events[event]];
		const command = shellCommand(["hook", event, ...options]);
		const [own, ...twins] = placesOf(file, host, event);

		if (own) file.set([...list, own[0], "hooks", own[1], "command"], command);
		else {
			const handler = { type: "command", command, timeout: SECONDS[event] * host.second };

			file.set([...list, groupsOf(file, host, event).length], { hooks: [handler] });
		}

		removeAll(file, list, twins);
	}
}

export function removeHooks(file: SettingsFile, host: HookHost): void {
	const events = hooksIn(file, host);

	for (const event of events)
		removeAll(file, ["hooks", host.events[event]], placesOf(file, host, event));

	if (events.length > 0) file.dropIfEmpty("hooks");
}

/** The events for which the file runs Sparks. */
export function hooksIn(file: SettingsFile, host: HookHost): HookEvent[] {
	return HOOK_EVENTS.filter((event) => placesOf(file, host, event).length > 0);
}

/** The last first, so that the places of the others hold. What held nothing else goes too. */
function removeAll(file: SettingsFile, list: Path, places: readonly Place[]): void {
	const hasOne = (path: Path): boolean => (file.get(path) as unknown[]).length === 1;

	for (const [position, handler] of [...places].reverse()) {
		const group = [...list, position];
		const handlers = [...group, "hooks"];

		if (!hasOne(handlers) || !file.canDrop(group)) file.set([...handlers, handler], undefined);
		else file.set(hasOne(list) && file.canDrop(list) ? list : group, undefined);
	}
}

function placesOf(file: SettingsFile, host: HookHost, event: HookEvent): Place[] {
	return groupsOf(file, host, event).flatMap((group, position) => {
		const { hooks } = fieldsOf(group);

		return (Array.isArray(hooks) ? hooks : []).flatMap((handler, at): Place[] =>
			isOurs(firstText(fieldsOf(handler).command) ?? "", event) ? [[position, at]] : [],
		);
	});
}

/** Sparks and nothing else. A line in which the person also runs something is theirs. */
function isOurs(command: string, event: HookEvent): boolean {
	const unquoted = command.replace(/'[^']*'|"[^"]*"|\\./g, "");
	const runsSparks = new RegExp(`(?:^|[\\s/\\\\])sparks(?:\\.js)?['"]? hook ${event}(?: |$)`);

	return runsSparks.test(command) && !/[;&|<>\n]/.test(unquoted);
}

function groupsOf(file: SettingsFile, host: HookHost, event: HookEvent): unknown[] {
	const groups = file.objectAt(["hooks"])[host.events[event]];

	if (groups === undefined || Array.isArray(groups)) return (groups as unknown[] | undefined) ?? [];

	throw file.refusal(`"hooks.${host.events[event]}" is not a list`);
}
