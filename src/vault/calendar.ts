import type { Clock } from "./host";

const MINUTE = 60_000;

export const DAY = 24 * 60 * MINUTE;

/** The calendar day where the person is, as YYYY-MM-DD. */
export function localDate(clock: Clock, time = clock.now()): string {
	return localTimestamp(clock, time).slice(0, 10);
}

/** RFC 3339 to the second, in the person's zone. */
export function localTimestamp(clock: Clock, time = clock.now()): string {
	const offset = clock.utcOffset(time);
	const wallClock = new Date(time + offset * MINUTE).toISOString().slice(0, 19);

	if (offset === 0) return `${wallClock}Z`;

	const hoursAndMinutes = new Date(Math.abs(offset) * MINUTE).toISOString().slice(11, 16);

	return `${wallClock}${offset < 0 ? "-" : "+"}${hoursAndMinutes}`;
}
