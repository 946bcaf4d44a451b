import { appendFile, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/**
 * An esbuild plugin that ends a bundle with the licences of the packages in it. They stand in the
 * file itself because Obsidian installs nothing else.
 */
export const licenceNotices = {
	name: "licence-notices",
	setup(build) {
		build.initialOptions.metafile = true;

		build.onEnd(async ({ metafile }) => {
			for (const [bundle, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
				const notices = await noticesOf(packagesAmong(Object.keys(inputs)));

				if (notices) await appendFile(bundle, `\n/*!\n${notices.replaceAll("*/", "* /")}\n*/\n`);
			}
		});
	},
};

function packagesAmong(paths) {
	return [...new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []))].sort();
}

/** Packages with the same licence text share one copy of it. */
async function noticesOf(folders) {
	const namesByText = new Map();

	for (const folder of folders) {
		const { name, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
		const text = (await licenceTextIn(folder)) ?? `Licensed under ${license}.`;

		namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
	}

	return [...namesByText]
		.map(([text, names]) => `Bundled: ${names.join(", ")}\n\n${text}`)
		.join("\n\n");
}

async function licenceTextIn(folder) {
	const file = (await readdir(folder)).find((name) => /^licen[sc]e/i.test(name));

	return file && (await readFile(join(folder, file), "utf8")).trim();
}
