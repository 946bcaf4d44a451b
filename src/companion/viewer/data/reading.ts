import * as z from "zod";
import type { Engine } from "../../../operations/engine";
import { person, type Caller, type Operation } from "../../../operations/operation";
import type { Wiki } from "../../../wiki/wiki";

const READER: Caller = { ...person("viewer"), access: "read" };

export type Read = <Schema extends z.ZodObject, Result>(
	operation: Operation<Schema, Result>,
	input: z.input<Schema>,
) => Promise<Result>;

export function readerOf(engine: Engine): Read {
	return (operation, input) => engine.run(operation, input, READER);
}

/** An operation of the viewer's own. It is in no catalogue, so no agent is offered it. */
export function defineReading<Shape extends z.ZodRawShape, Result>(
	name: string,
	shape: Shape,
	run: (wiki: Wiki, input: z.output<z.ZodObject<Shape>>) => Promise<Result> | Result,
): Operation<z.ZodObject<Shape>, Result> {
	return {
		name,
		title: name,
		description: "",
		input: z.object(shape),
		set: "wiki",
		access: "read",
		freshness: "watch",
		run,
	};
}

/** It differs whenever a page could. */
export const wikiVersion = defineReading("version", {}, ({ manifest }) => manifest.version);
