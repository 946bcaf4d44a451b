import { expect, it } from "vitest";
import {
	bridgeStatus,
	failureStatus,
	inboxStatus,
	issueStatus,
	workStatus,
} from "../../src/obsidian/status-bar/statuses";

const app = undefined;

it.each([
	workStatus(app, { kind: "index", done: 1, total: 4 }),
	workStatus(app, { kind: "search", done: 0, total: 0 }),
	inboxStatus(app, { entries: 4, sources: 100 }),
	issueStatus(app, 1200),
	failureStatus(app, "The profile needs a fix."),
	...["off", "starting", "on", "failed"].map((phase) => bridgeStatus(app, { phase })),
])("speech input finds the status “$text” by what it shows", ({ text, label }) => {
	expect(label.toLowerCase()).toContain(text.toLowerCase());
});
