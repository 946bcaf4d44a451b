import type { ChangeReview, ReviewedFile } from "../../../wiki/history/results";

export interface ShownFile extends ReviewedFile {
	readonly movedFrom?: string;
}

/** History holds a move as one file deleted and another created. A person sees one file. */
export function joinMoves({ files, action }: Pick<ChangeReview, "files" | "action">): ShownFile[] {
	const gone = new Set(files.filter(({ kind }) => kind === "deleted"));
	const origins = new Map<ReviewedFile, ReviewedFile>();

	for (const file of files.filter(({ kind }) => kind === "created")) {
		const origin = [...gone].find(
			({ before }) => action === "move" || (before !== "" && before === file.after),
		);

		if (origin && gone.delete(origin)) origins.set(file, origin);
	}

	return files
		.filter((file) => file.kind !== "deleted" || gone.has(file))
		.map((file) => {
			const origin = origins.get(file);

			return origin ? { ...file, before: origin.before, movedFrom: origin.path } : file;
		});
}
