import {
	listenOnLoopback,
	LOOPBACK,
	type HttpHandler,
	type LoopbackServer,
} from "../../node/loopback-server";
import { hasCode, isDenied } from "../../node/system-errors";
import { SparksError } from "../../vault/errors";

const ADVICE = `Choose another with --addr, or any free one with --addr ${LOOPBACK}:0.`;

/** Port 0 stands for any free one. */
export async function listen(port: number, handle: HttpHandler): Promise<LoopbackServer> {
	try {
		return await listenOnLoopback(port, handle);
	} catch (error) {
		if (isDenied(error)) {
			throw new SparksError("forbidden", `The system does not allow port ${port}. ${ADVICE}`);
		}

		if (!hasCode(error, "EADDRINUSE")) throw error;

		throw new SparksError("busy", `Port ${port} is in use, perhaps by another viewer. ${ADVICE}`);
	}
}
