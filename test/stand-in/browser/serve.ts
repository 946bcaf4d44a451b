import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { PluginManifest } from "obsidian";
import { PDF_JS_FOLDER } from "../core/pdf-js";
import type { PlatformName } from "../core/platform";
import type { Disk } from "../files/disk";
import type { Files } from "../files/outside";
import { childOf, isHidden } from "../files/paths";
import { readBuilt } from "../node/built-plugin";
import { FolderDisk } from "../node/folder-disk";
import { PDF_JS_PACKAGE } from "../node/pdf-js";
import type { Start } from "../running-app";

export interface PageOptions {
	folder?: string;
	files?: Files;
	plugin?: { code: string; styles?: string };
	start?: Start;
	lag?: number | null;
	theme?: "light" | "dark";
	/** A desktop can run a server, but only under `openInBrowser`, which lends it the sockets. */
	platform?: PlatformName;
}

/** What the page fetches before it starts. */
export interface PageSetup extends Required<
	Pick<PageOptions, "start" | "lag" | "theme" | "platform">
> {
	/** In base64. */
	files: Record<string, string>;
	code: string;
	manifest: PluginManifest;
}

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Obsidian stand-in</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="app.css">
<link rel="stylesheet" href="styles.css">
<body><script src="app.js"></script></body>
</html>`;

let bundling: Promise<string[]> | undefined;

/** Serves the page on a free port of 127.0.0.1. The folder is read once, and never written. */
export async function servePage(options: PageOptions): Promise<{ url: string; close(): void }> {
	const { code, styles = "" } = options.plugin ?? {
		code: readBuilt("main.js"),
		styles: readBuilt("styles.css"),
	};
	const setup = describeSetup(options, code);
	const [script, css] = await (bundling ??= Promise.all(["page.ts", "styles/app.css"].map(bundle)));

	const routes = new Map([
		["/", ["text/html", HTML]],
		["/app.js", ["text/javascript", script]],
		["/app.css", ["text/css", css]],
		["/styles.css", ["text/css", styles]],
		["/setup.json", ["application/json", JSON.stringify(setup)]],
	]);

	const server = createServer((request, response) => {
		const [type, body] = routes.get(request.url!) ?? pdfJsFile(request.url!) ?? [];

		// The page holds someone's notes, which a site that rebinds its name must not be able to read.
		if (!/^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? ""))
			response.writeHead(403).end();
		else if (!type) response.writeHead(404).end();
		else response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
	});
	await once(server.listen(0, "127.0.0.1"), "listening");

	return {
		url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
		close: () => server.close().closeAllConnections(),
	};
}

function pdfJsFile(url: string): [type: string, body: Buffer] | undefined {
	const name = url.startsWith(PDF_JS_FOLDER) ? url.slice(PDF_JS_FOLDER.length) : "";
	const path = join(PDF_JS_PACKAGE, name);

	if (!/^(build|cmaps)\/\w[\w.-]*$/.test(name) || !existsSync(path)) return undefined;

	return [
		name.endsWith(".mjs") ? "text/javascript" : "application/octet-stream",
		readFileSync(path),
	];
}

function describeSetup(options: PageOptions, code: string): PageSetup {
	const { folder, files = {}, start = "warm", lag = 50, theme = "light" } = options;
	const contents = [
		...(folder ? visibleFiles(new FolderDisk(folder), "") : []),
		...Object.entries(files),
	];
	const encoded = contents.map(([path, content]) => [
		path,
		Buffer.from(content).toString("base64"),
	]);

	return {
		files: Object.fromEntries(encoded),
		manifest: JSON.parse(readBuilt("manifest.json")),
		code,
		start,
		lag,
		theme,
		platform: options.platform ?? "mobile",
	};
}

function* visibleFiles(disk: Disk, folder: string): Generator<[string, Uint8Array]> {
	for (const path of disk.list(folder).map((name) => childOf(folder, name))) {
		const type = isHidden(path) ? undefined : disk.stat(path)?.type;

		if (type === "folder") yield* visibleFiles(disk, path);
		if (type === "file") yield [path, disk.read(path)];
	}
}

async function bundle(entry: string): Promise<string> {
	const { outputFiles } = await build({
		entryPoints: [fileURLToPath(new URL(entry, import.meta.url))],
		bundle: true,
		write: false,
		external: [`${PDF_JS_FOLDER}*`],
		keepNames: true,
	});

	return outputFiles[0]!.text;
}
