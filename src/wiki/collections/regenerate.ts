import type { Draft } from "../../changes/draft";
import type { Wiki } from "../wiki";
import type { AffectedResult, CollectionResult, CollectionsResult } from "./results";

export interface RegenerateRequest {
	readonly client: string;
	/** Undefined takes all. */
	readonly names?: readonly string[];
	readonly dryRun: boolean;
}

export function regenerate(wiki: Wiki, request: RegenerateRequest): Promise<CollectionsResult> {
	throw new Error("Not built.");
}

export function planCollections(
	wiki: Wiki,
	draft: Draft,
	names?: readonly string[],
): Promise<CollectionResult[]> {
	return Promise.resolve([]);
}

export function affectedCollections(wiki: Wiki): Promise<AffectedResult> {
	throw new Error("Not built.");
}
