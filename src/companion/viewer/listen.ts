import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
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
export async function listen(
	wanted: number,
	handle: HttpHandler,
): Promise<{ server: LoopbackServer; port: number }> {
	const port = wanted === 0 ? await freePort() : wanted;

	try {
		return { server: await listenOnLoopback(port, handle), port };
	} catch (error) {
		if (isDenied(error)) {
			throw new SparksError("forbidden", `The system does not allow port ${port}. ${ADVICE}`);
		}

		if (!hasCode(error, "EADDRINUSE")) throw error;
		if (wanted === 0) return listen(wanted, handle);

		throw new SparksError("busy", `Port ${port} is in use, perhaps by another viewer. ${ADVICE}`);
	}
}

async function freePort(): Promise<number> {
	const probe = createServer().listen(0, LOOPBACK);

	await once(probe, "listening");

	const { port } = probe.address() as AddressInfo;

	await once(probe.close(), "close");

	return port;
}
