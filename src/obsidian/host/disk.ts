import type { Files } from "../../vault/host";

/** The half of `Files` that only looks, and sees the disk itself rather than Obsidian's picture. */
export type Disk = Pick<Files, "list" | "stat" | "locate" | "read" | "unreadable">;
