import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { publishBridgeAddress, readBridgeAddress } from "../../src/node/bridge-address";
import { openDesktop } from "../../src/node/desktop";
import { deviceId } from "../../src/node/device-id";
import { openFolderHost } from "../../src/node/folder-host";
import { sparksHome } from "../../src/node/home";
import { knownVaults, rememberVault } from "../../src/node/known-vaults";
import { bytes, childProgram, freshHome, scratchFolder, writeFiles } from "./scratch";

describe("the Sparks home", () => {
	it.runIf(process.platform === "linux")("is in the config folder unless it is named", () => {
		const home = freshHome();

		expect(sparksHome()).toBe(home);

		vi.stubEnv("SPARKS_HOME", undefined);
		vi.stubEnv("XDG_CONFIG_HOME", "/configs");
		expect(sparksHome()).toBe("/configs/sparks");

		vi.stubEnv("XDG_CONFIG_HOME", undefined);
		expect(sparksHome()).toBe(join(process.env.HOME, ".config/sparks"));
	});

	it("is never a folder called ~, which would put the cache wherever the command runs", () => {
		freshHome("~/sparks");

		expect(sparksHome()).toBe(join(process.env.HOME, "sparks"));
	});

	it("holds nothing that others can read", async () => {
		const home = freshHome();
		const { root } = await openDesktop(scratchFolder());

		publishBridgeAddress(root, { port: 27_300, relayToken: "secret" });

		const paths = ["", ...readdirSync(home, { recursive: true, encoding: "utf8" })];

		expect(paths.filter((path) => path.endsWith(".json"))).toHaveLength(3);
		expect(paths.filter((path) => statSync(join(home, path)).mode & 0o077)).toEqual([]);
	});

	it("does not stop a vault from being read when it cannot be made", async () => {
		freshHome(join(scratchFolder({ file: "" }), "file/home"));

		const root = scratchFolder({ "a.md": "text" });
		const host = await openFolderHost(root, { watch: false });

		expect(await host.files.read("a.md")).toEqual(bytes("text"));
		expect(await host.cache.get(["manifest"])).toEqual([undefined]);
		expect((await openDesktop(root)).deviceId).toBe(host.deviceId);
		expect(knownVaults()).toEqual([]);
	});
});

describe("the device id", () => {
	it("is one for each home", () => {
		freshHome();
		const first = deviceId();

		expect(deviceId()).toBe(first);

		freshHome();
		expect(deviceId()).not.toBe(first);
	});

	it("is agreed on by processes that start together", async () => {
		freshHome();

		const start = childProgram(`import { deviceId } from "./device-id"; console.log(deviceId());`);
		const children = [start(), start(), start(), start()];

		await Promise.all(children.map(({ exited }) => exited));

		for (const { output } of children) expect(output().trim()).toBe(deviceId());
	});

	it.each(["{", "null", '{"version":2,"id":"0123456789abcdef"}', '{"version":1,"id":"../x"}'])(
		"is steady, and leaves the file alone, when that holds %s",
		(text) => {
			const home = freshHome();

			writeFiles(home, { "device.json": text });

			expect(deviceId()).toMatch(/^[0-9a-f]{16}$/);
			expect(deviceId()).toBe(deviceId());
			expect(readFileSync(join(home, "device.json"), "utf8")).toBe(text);
		},
	);
});

describe("what the home knows of a vault", () => {
	it("keeps the port when the vault is opened again", () => {
		freshHome();
		rememberVault("/vaults/Notes", 27_301);
		rememberVault("/vaults/Notes");

		expect(knownVaults()).toEqual([{ name: "Notes", root: "/vaults/Notes", port: 27_301 }]);
	});

	it("keeps a newer bridge's address when an older one stops", () => {
		const withdrawOld = publishBridgeAddress("/v", { port: 27_301, relayToken: "old" });
		const withdrawNew = publishBridgeAddress("/v", { port: 27_301, relayToken: "new" });

		withdrawOld();
		expect(readBridgeAddress("/v")?.relayToken).toBe("new");

		withdrawNew();
		expect(readBridgeAddress("/v")).toBeUndefined();
	});

	it("is shared by every path to the vault, and by no other vault", async () => {
		const parent = scratchFolder({ "one/a.md": "", "two/a.md": "" });
		const open = (name) => openFolderHost(join(parent, name), { watch: false });

		symlinkSync("one", join(parent, "link"));
		await (await open("one")).cache.put(new Map([["manifest", bytes("x")]]));

		expect((await open("link")).vault).toEqual({ name: "one", root: join(parent, "one") });
		expect(await (await open("link")).cache.keys()).toEqual(["manifest"]);
		expect(await (await open("two")).cache.keys()).toEqual([]);
	});
});
