import type { Disk } from "./disk";
import { parentOf } from "./paths";

export type Files = Record<string, string | Uint8Array>;

/** Reaches the files as another program would: Obsidian is not told. */
export class Outside {
	constructor(private readonly disk: Disk) {}

	/** Keeps a BOM. Gives null for a missing file. */
	read(path: string): string | null {
		if (!this.disk.stat(path)) return null;

		return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.disk.read(path));
	}

	write(path: string, content: string | Uint8Array): void {
		this.disk.mkdir(parentOf(path));
		this.disk.write(
			path,
			typeof content === "string" ? new TextEncoder().encode(content) : content,
		);
	}

	writeAll(files: Files): void {
		for (const [path, content] of Object.entries(files)) this.write(path, content);
	}

	remove(path: string): void {
		this.disk.remove(path);
	}

	move(from: string, to: string): void {
		this.disk.mkdir(parentOf(to));
		this.disk.move(from, to);
	}
}
