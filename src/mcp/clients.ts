import type { Access, Caller, ToolSet } from "../operations/operation";

/** An agent that the person has let in. */
export interface BridgeClient {
	readonly name: string;
	readonly token: string;
	readonly access: Access;
	readonly toolSets: readonly ToolSet[];
}

export function callerOf({ name, access, toolSets }: BridgeClient): Caller {
	return { name, access, toolSets, bounded: true };
}
