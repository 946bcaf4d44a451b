import { apiVersion, Platform } from "obsidian";
import type { Outcome } from "./run-self-check";

const VERDICTS = { passed: "ok", failed: "FAILED", skipped: "skipped" };

export function summaryOf(outcomes: readonly Outcome[]): string {
	return (["passed", "failed", "skipped"] as const)
		.map((wanted) => [outcomes.filter(({ verdict }) => verdict === wanted).length, wanted] as const)
		.filter(([amount]) => amount > 0)
		.map(([amount, verdict]) => `${amount} ${verdict}`)
		.join(", ");
}

/** Markdown for a bug report. It says nothing of the vault: no name, path, count or text. */
export function reportOf(outcomes: readonly Outcome[], version: string): string {
	const rows = outcomes.map(
		({ id, verdict, detail = "" }) => `| ${id} | ${VERDICTS[verdict]} | ${detail} |`,
	);

	return [
		`### Sparks self-check: ${summaryOf(outcomes)}`,
		"",
		`Sparks ${version}, Obsidian ${apiVersion}, ${[systemName(), ...runtimes()].join(", ")}`,
		"",
		"| Check | Result | Detail |",
		"| --- | --- | --- |",
		...rows,
		"",
	].join("\n");
}

function systemName(): string {
	const form = Platform.isTablet ? "tablet" : "phone";

	// An iPad says that it is a Mac too.
	if (Platform.isIosApp) return `iOS ${form}`;
	if (Platform.isAndroidApp) return `Android ${form}`;
	if (Platform.isMacOS) return "macOS";

	return Platform.isWin ? "Windows" : "Linux";
}

/** They come with the installer, which can be far older than the app. */
function runtimes(): string[] {
	const { versions } = (window as Partial<typeof window>).process ?? {};
	if (!versions) return [];

	const { electron, node } = versions;

	return [`Electron ${electron ?? "unknown"}`, `Node ${node}`];
}
