import { firstThatFit } from "../vault/fitting";
import { isGoDatabase } from "../vault/go-config";
import type { Wiki } from "./wiki";

export interface ScanResult {
	readonly vault_root: string;
	readonly walked: number;
	/** New or changed since the last scan, or since Sparks started. The watcher may have read them. */
	readonly hashed: number;
	readonly skipped: number;
	readonly deleted: number;
	readonly errors?: readonly { readonly path: string; readonly err: string }[];
	readonly duration_ns: number;
}

export async function scanVault({ host, tracker, manifest }: Wiki): Promise<ScanResult> {
	const began = host.clock.elapsed();

	await tracker.sweep();

	const walked = manifest.files.all().filter(({ path }) => !isGoDatabase(path)).length;
	const noticed = tracker.takeNoticed().filter((path) => !isGoDatabase(path));
	const hashed = noticed.filter((path) => manifest.files.get(path)).length;

	const errors = [
		...(host.files.unreadable?.() ?? []).map((path) => ({
			path,
			err: "No permission to read it.",
		})),
		...manifest.db.rows<{ path: string; err: string }>(
			`SELECT path, 'This file ' || problem || '.' AS err FROM files
			WHERE problem IS NOT NULL AND role NOT IN ('other', 'ignored') ORDER BY path`,
		),
	];

	return {
		vault_root: host.vault.root,
		walked,
		hashed,
		skipped: walked - hashed,
		deleted: noticed.length - hashed,
		errors: errors.length > 0 ? firstThatFit(errors, 8_000) : undefined,
		duration_ns: Math.round((host.clock.elapsed() - began) * 1e6),
	};
}
