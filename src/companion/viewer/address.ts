import { SparksError } from "../../vault/errors";

export const DEFAULT_ADDRESS = "127.0.0.1:3030";

const HIGHEST_PORT = 65_535;
const OUR_HOSTS = ["127.0.0.1", "localhost"];
const OTHER_LOOPBACK = /^(?:\[::1\]|127(?:\.\d{1,3}){3})$/;

/** The port of `host:port`, or a port alone. Any host but this machine is refused. */
export function portOf(address: string): number {
	const colon = address.lastIndexOf(":");
	const host = colon === -1 ? "localhost" : address.slice(0, colon).toLowerCase();
	const port = address.slice(colon + 1);

	if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT || host.includes("/")) {
		throw new SparksError(
			"invalid_input",
			`"${address}" is not an address. Give a host and a port up to ${HIGHEST_PORT}, such as ${DEFAULT_ADDRESS}.`,
		);
	}

	if (OUR_HOSTS.includes(host)) return Number(port);

	const reason = OTHER_LOOPBACK.test(host)
		? "The viewer listens on 127.0.0.1 alone."
		: `${address} is not a loopback address. The viewer has no password, so anyone who could reach it could read the wiki.`;

	throw new SparksError("invalid_input", `${reason} Use --addr 127.0.0.1:${port}.`);
}
