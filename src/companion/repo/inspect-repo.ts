import { isAbsolute, relative, sep } from "node:path";
import { systemClock } from "../../node/system-clock";
import { parseArguments } from "../../operations/arguments";
import { FRAME, needing } from "../../operations/memory-actions";
import type { Caller } from "../../operations/operation";
import { budgetFor, cursorAt, paginate, positionOf } from "../../operations/paging";
import { checkOffered } from "../../operations/permission";
import { SparksError } from "../../vault/errors";
import { firstThatFit, sizeOf } from "../../vault/fitting";
import { fold, isInside } from "../../vault/paths";
import { clip } from "../../vault/wording";
import { chunkAnalysis } from "./chunks";
import { symbolAnalysis } from "./extract-symbols";
import { isCode } from "./file-kinds";
import { analyseFiles, type Analysis } from "./file-memo";
import { findSymbols, type RepoSymbol } from "./find-symbols";
import { languageLoader } from "./languages/languages";
import { listRepo, type Repo } from "./list-repo";
import { repoTool, type RepoRequest } from "./repo-tool";
import { rankChunks, showLikeness, type SimilarHit } from "./similar";
import { lineAnalysis, treeOf, type TreeEntry } from "./tree";

export interface RepoResult {
	readonly root: string;
	readonly entries?: readonly TreeEntry[];
	readonly symbols?: readonly RepoSymbol[];
	readonly results?: readonly SimilarHit[];
	readonly total: number;
	readonly next_cursor?: string;
	/** Why the answer may lack something. */
	readonly warning?: string;
}

/** One call's view of the repository. */
interface Survey {
	readonly root: string;
	/** The folder or file that was asked about. Empty for all. */
	readonly path: string;
	/** The characters that the list may take. */
	readonly room: number;
	analyse<Value>(
		analysis: Analysis<Value>,
		wants: (path: string) => boolean,
	): Promise<[string, Value][]>;
}

type Answer = Omit<RepoResult, "root" | "warning">;

/** Well inside the minute after which MCP clients give up on a call. */
const PATIENCE_MS = 25_000;

const USUAL_HITS = 10;
const MOST_HITS = 200;

const ACTIONS = { tree, symbols, similar };

/** Runs `sparks_repo`, with the checks that the engine makes of any other tool. */
export async function inspectRepo(
	find: () => Repo,
	given: unknown,
	caller: Caller,
): Promise<RepoResult> {
	checkOffered(repoTool, caller);

	const request = parseArguments(repoTool, given);
	const deadline = caller.bounded ? systemClock.elapsed() + PATIENCE_MS : Infinity;
	const repo = find();
	const { root } = repo;
	const { files, truncated } = await listRepo(repo);
	const path = pathIn(root, request.path);
	const isAskedFor = (each: string): boolean => each === path || isInside(each, path);
	let warning = truncated
		? "The repository has too many files, so its deepest are left out."
		: undefined;

	if (repo.isVault(root)) warning ??= "This folder is in a vault, so only its code is shown.";

	if (path !== "" && !files.some((file) => isAskedFor(file.path))) {
		throw new SparksError(
			"not_found",
			`${root} has nothing at ${clip(path)} that Sparks may show. Give a path from there, as tree lists it.`,
		);
	}

	const answer = await ACTIONS[request.action](request, {
		root,
		path,
		room: budgetFor(caller, request.limit) - sizeOf(root) - FRAME,

		async analyse(analysis, wants) {
			const wanted = files.filter((file) => wants(file.path));
			const { values, pending } = await analyseFiles(root, wanted, analysis, {
				isAskedFor,
				deadline,
			});

			if (pending) warning = `${pending} files have not been read yet. Call again to include them.`;

			return [...values];
		},
	});

	return { root, ...answer, warning };
}

async function tree(
	{ query = "", depth = Infinity, ...page }: RepoRequest,
	survey: Survey,
): Promise<Answer> {
	const files = await survey.analyse(lineAnalysis, () => true);
	const named = files.filter(([path]) => fold(path).includes(fold(query)));
	const entries = treeOf(named, depth + survey.path.split("/").filter(Boolean).length);
	const { items, ...rest } = paginate(entries, ({ path }) => path, page, survey.room);

	return { entries: items, ...rest };
}

async function symbols(
	{ query, limit = Infinity, cursor }: RepoRequest,
	survey: Survey,
): Promise<Answer> {
	const skip = positionOf(cursor);
	const found = findSymbols(
		await survey.analyse(symbolAnalysis, (path) => languageLoader(path) !== undefined),
		query,
	);
	const shown = firstThatFit(found.slice(skip, skip + limit), survey.room);

	return { symbols: shown, ...placeIn(found, skip + shown.length) };
}

/** Code only: any other text could be a note that its vault keeps from agents. */
async function similar(request: RepoRequest, survey: Survey): Promise<Answer> {
	const { query, limit = USUAL_HITS, cursor } = needing(request, "query");
	const skip = positionOf(cursor);
	const found = rankChunks(query, await survey.analyse(chunkAnalysis, isCode));
	const page = found.slice(skip, skip + Math.min(limit, MOST_HITS));
	const hits = await Promise.all(
		page.map((likeness) => showLikeness(survey.root, query, likeness)),
	);
	const shown = firstThatFit(hits, survey.room);

	return { results: shown, ...placeIn(found, skip + shown.length) };
}

function placeIn(
	{ length }: readonly unknown[],
	given: number,
): Pick<Answer, "total" | "next_cursor"> {
	return { total: length, next_cursor: given < length ? cursorAt(given) : undefined };
}

/** It is only ever compared with listed paths, so one that leads outside finds nothing. */
function pathIn(root: string, given = ""): string {
	const path = isAbsolute(given) ? relative(root, given) : given;

	return path
		.replaceAll(sep, "/")
		.split("/")
		.filter((name) => name !== "" && name !== ".")
		.join("/");
}
