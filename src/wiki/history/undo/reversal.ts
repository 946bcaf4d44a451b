import type { Draft } from "../../../changes/draft";
import type { KeptEdit } from "../../../changes/history/kept-edit";
import type { Step } from "../../../changes/history/timeline";
import { leftAlone, takeBack, type TakenBack } from "../../../changes/take-back";
import { sameBytes, sha256 } from "../../../vault/bytes";
import { SparksError } from "../../../vault/errors";
import { checkPath, fold } from "../../../vault/paths";
import type { CaptureReturn } from "../../ingest/undo/capture-return";
import type { Wiki } from "../../wiki";
import { isOutside } from "../authors";
import type { UndoneFile } from "../results";
import type { Moves } from "./moves";
import { checkAgentMayUndo, guardAgentUndo } from "./permission";

export interface Undoing {
	readonly wiki: Wiki;
	readonly draft: Draft;
	readonly isAgent: boolean;
	readonly edits: ReadonlyMap<Step, KeptEdit>;
	readonly moves: Moves;
	/** Where later moves took a file, by the path that it left. */
	readonly destinations: ReadonlyMap<string, string>;
	/** Present for an ingest, and for an undo of one. */
	readonly captures: CaptureReturn | undefined;
}

/** Takes back all the steps of one file, under each name that it had, or none of them. */
export class Reversal {
	readonly #paths: readonly string[];
	readonly #found = new Map<string, Uint8Array | undefined>();
	readonly #planned = new Map<string, TakenBack>();
	/** On a disk that ignores case: by an old name, the new one that it leads to. */
	readonly #respelt = new Map<string, string>();

	constructor(
		private readonly undoing: Undoing,
		private readonly steps: readonly Step[],
	) {
		this.#paths = [...new Set(steps.map(({ path }) => path))];
	}

	async plan(): Promise<UndoneFile[]> {
		try {
			await this.#read();
			if (this.#cameAndWent()) this.#checkNotMoved();
			else await this.#takeBackSteps();
		} catch (error) {
			if (error instanceof SparksError) return this.leaveAlone(error.message);

			throw error;
		}

		await this.#write();

		return this.#paths.map((path) => this.#report(path));
	}

	leaveAlone(reason: string): UndoneFile[] {
		return this.#paths.map((path) => ({ ...this.#about(path), outcome: "left_alone", reason }));
	}

	async #read(): Promise<void> {
		const { wiki, draft } = this.undoing;

		for (const path of this.#paths) {
			const real = await wiki.host.files.locate(checkPath(path));

			if (real !== path) {
				if (!real || fold(real) !== fold(path) || !this.#paths.includes(real)) {
					throw leftAlone("Its path now leads to another file.");
				}

				this.#respelt.set(path, real);
			}

			const bytes = real === path ? await draft.read(path) : undefined;

			this.#found.set(path, bytes);
			this.#planned.set(path, { bytes });
		}
	}

	#cameAndWent(): boolean {
		const [first] = this.steps;

		return (
			first?.before === undefined && this.#paths.length === 1 && !this.#found.get(first?.path ?? "")
		);
	}

	/** A page that was made and has since been moved is not gone, and must not be reported so. */
	#checkNotMoved(): void {
		const { wiki, destinations } = this.undoing;
		const last = this.steps.at(-1) as Step;

		// History has the moves that it saw. Any other shows only by the text being the same.
		const [now] = wiki.manifest.db.values<string>(
			"SELECT path FROM files WHERE path = ? OR (hash = ? AND role = 'page' AND size > 0)",
			destinations.get(last.path) ?? null,
			this.#editOf(last).after?.hash ?? null,
		);

		if (now) {
			throw leftAlone(`Its text is now at ${now}. Undo that move first, or delete it there.`);
		}
	}

	async #takeBackSteps(): Promise<void> {
		const { wiki, isAgent, moves } = this.undoing;
		const departures = new Set(this.steps.map((step) => moves.get(step)));

		for (const step of [...this.steps].reverse()) {
			const departure = moves.get(step);

			if (isAgent) checkAgentMayUndo(wiki, step);

			if (departure) await this.#moveBack(step, departure);
			else if (!departures.has(step)) await this.#set(step, await this.#takeBack(step));
		}
	}

	async #takeBack(step: Step): Promise<TakenBack> {
		const edit = this.#editOf(step);
		const { bytes } = this.#now(step.path);
		const special = isOutside(step.record)
			? undefined
			: await this.undoing.captures?.takeBack(edit, bytes);

		return special ?? takeBack(edit, bytes);
	}

	/** The file goes back with whatever has been edited since, rather than leave a second copy. */
	async #moveBack(arrival: Step, departure: Step): Promise<void> {
		const moved = this.#now(arrival.path);
		const atOldPath = this.#now(departure.path).bytes;

		if (!moved.bytes && atOldPath) return;
		if (!moved.bytes) throw leftAlone("It has been moved or deleted since.");
		if (atOldPath) throw leftAlone(`Another file has taken the place of ${departure.path}.`);

		const { after } = this.#editOf(arrival);
		const { before } = this.#editOf(departure);

		const restored =
			before?.hash === after?.hash
				? { bytes: moved.bytes, merged: (await sha256(moved.bytes)) !== before?.hash }
				: await takeBack({ path: departure.path, before, after }, moved.bytes);

		await this.#set(arrival, { bytes: undefined });
		await this.#set(departure, { ...restored, merged: restored.merged || moved.merged });
	}

	async #set(step: Step, next: TakenBack): Promise<void> {
		const { wiki, isAgent } = this.undoing;
		const { path } = step;
		const { bytes, merged, remark } = this.#now(path);

		// The guards would find a name that differs only in case to be taken, by this very file.
		const isRespelling = this.#paths.some((other) => other !== path && fold(other) === fold(path));
		const before = bytes ?? (isRespelling ? next.bytes : undefined);

		if (isAgent && !sameBytes(bytes, next.bytes)) {
			await guardAgentUndo(wiki, step, { path, before, after: next.bytes });
		}

		this.#planned.set(path, { remark, ...next, merged: next.merged || merged });
	}

	/** Text is in its old place before it leaves its new one. */
	async #write(): Promise<void> {
		const { draft } = this.undoing;
		const done = new Set<string>();

		for (const [path, real] of this.#respelt) {
			const { bytes } = this.#now(path);

			done.add(path);
			if (!bytes) continue;

			await draft.write(real, bytes);
			await draft.move(real, path);
			done.add(real);
		}

		const rest = [...this.#planned].filter(([path]) => !done.has(path));

		for (const [path, { bytes }] of rest) if (bytes) await draft.write(path, bytes);
		for (const [path, { bytes }] of rest) if (!bytes) await draft.write(path, undefined);
	}

	#report(path: string): UndoneFile {
		const { bytes, merged, remark: reason } = this.#now(path);

		if (sameBytes(bytes, this.#found.get(path)))
			return { ...this.#about(path), outcome: "unchanged" };
		if (!bytes) return { ...this.#about(path), outcome: "restored", removed: true };

		return { ...this.#about(path), outcome: merged ? "merged" : "restored", reason };
	}

	#about(path: string): Pick<UndoneFile, "path" | "outside"> {
		const outside = this.steps.some((step) => step.path === path && isOutside(step.record));

		return { path, outside: outside || undefined };
	}

	#now(path: string): TakenBack {
		return this.#planned.get(path) as TakenBack;
	}

	#editOf(step: Step): KeptEdit {
		return this.undoing.edits.get(step) as KeptEdit;
	}
}
