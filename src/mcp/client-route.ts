import type { HttpRequest, HttpResponse } from "../node/loopback-server";
import type { Caller } from "../operations/operation";
import type { CallTool } from "./tool-call";

/** Answers a client whose token has been checked. */
export type ClientRoute = (
	request: HttpRequest,
	response: HttpResponse,
	client: { readonly call: CallTool; readonly caller: Caller },
) => Promise<void>;
