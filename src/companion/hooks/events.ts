/** As `sparks hook` takes them. The launcher loads this file, so it imports nothing. */
export const HOOK_EVENTS = ["session-start", "prompt", "session-end"] as const;

export type HookEvent = (typeof HOOK_EVENTS)[number];

export function isHookEvent(text: string | undefined): text is HookEvent {
	return HOOK_EVENTS.some((event) => event === text);
}
