// What each part of the status bar says, and where it leads.
import type { App } from "obsidian";
import type { Tallies } from "../../operations/glance";
import { count } from "../../vault/wording";
import type { Work, WorkKind } from "../../vault/work";
import type { BridgeState } from "../bridge/bridge-switch";
import { openConnect } from "../connect/open-connect";
import type { SectionId } from "../pane/sections";
import { openPane } from "../pane/sparks-view";
import type { Status } from "./status-item";

const JOBS: Record<WorkKind, { name: string; section?: SectionId }> = {
	index: { name: "Indexing" },
	search: { name: "Building search" },
	change: { name: "Writing", section: "changes" },
};

export function workStatus(app: App, { kind, done, total }: Work): Status {
	const { name, section } = JOBS[kind];
	const text = total > 0 ? `${name} ${Math.floor((100 * done) / total)}%` : name;

	return {
		icon: "loader",
		text,
		label: total > 0 ? `Sparks: ${text}, ${done} of ${count(total, "file")}` : `Sparks: ${text}`,
		open: () => openPane(app, section),
	};
}

/** The same number as on the Inbox tab. */
export function inboxStatus(app: App, { entries, sources }: Tallies): Status {
	const text = String(entries + sources);
	const kinds = `${count(entries, "entry", "entries")} and ${count(sources, "source file")}`;

	return {
		icon: "inbox",
		text,
		label: `Sparks: ${text} waiting, ${kinds}`,
		open: () => openPane(app, "inbox"),
	};
}

export function issueStatus(app: App, issues: number): Status {
	return {
		icon: issues > 0 ? "triangle-alert" : "circle-check",
		text: String(issues),
		label: `Sparks: ${count(issues, "lint issue")}`,
		open: () => openPane(app, "lint"),
	};
}

/** The pane has the whole story, and a way out. */
export function failureStatus(app: App, reason: string): Status {
	return {
		icon: "circle-alert",
		text: "Sparks",
		label: `Sparks: ${reason}`,
		tone: "error",
		open: () => openPane(app),
	};
}

export function bridgeStatus(app: App, state: BridgeState): Status {
	const open = (): unknown => openConnect(app);

	switch (state.phase) {
		case "off":
			return { icon: "unplug", text: "Off", label: "Sparks: the agent bridge is off", open };
		case "starting":
			return {
				icon: "plug",
				text: "Starting",
				label: "Sparks: the agent bridge is starting",
				open,
			};
		case "on": {
			const label = `Sparks: the agent bridge is on at ${state.url}`;

			return { icon: "plug-zap", text: "On", label, tone: "success", open };
		}
		case "failed": {
			const label = `Sparks: the agent bridge failed. ${state.error}`;

			return { icon: "unplug", text: "Failed", label, tone: "error", open };
		}
	}
}
