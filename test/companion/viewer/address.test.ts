import { describe, expect, it } from "vitest";
import { DEFAULT_ADDRESS, portOf } from "../../../src/companion/viewer/address";

describe("the viewer's address", () => {
	it.each([
		[DEFAULT_ADDRESS, 3030],
		["LocalHost:8080", 8080],
		["127.0.0.1:0", 0],
		["4000", 4000],
	])("%s gives port %d", (address, port) => {
		expect(portOf(address)).toBe(port);
	});

	it.each([
		["0.0.0.0:80", /not a loopback address.*no password.*--addr 127\.0\.0\.1:80/],
		[":3030", /not a loopback address/],
		["[::]:3030", /not a loopback address/],
		["127.0.0.1.example.com:3030", /not a loopback address/],
		["[::1]:3030", /listens on 127\.0\.0\.1 alone/],
		["localhost", /not an address/],
		["127.0.0.1:65536", /not an address/],
		["http://localhost:3030", /not an address/],
		["", /not an address/],
	])("%j is refused, with the reason", (address, reason) => {
		expect(() => portOf(address)).toThrow(reason);
	});
});
