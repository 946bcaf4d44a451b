import * as device from "./checks/device";
import { unsavedTyping } from "./checks/editing";
import * as files from "./checks/files";
import { headingLinks, linkResolution } from "./checks/links";
import * as metadata from "./checks/metadata";
import { pdfText } from "./checks/pdf";
import type { Assumption } from "./trial";

/** In the order of the report. */
export const ASSUMPTIONS: readonly Assumption[] = [
	files.creating,
	files.rawBytes,
	files.bomAndEndings,
	files.processing,
	files.fileEvents,
	files.renaming,
	files.dotFolders,
	metadata.cacheTiming,
	metadata.cacheShape,
	metadata.cachePositions,
	metadata.brokenProperties,
	linkResolution,
	headingLinks,
	unsavedTyping,
	device.indexedDb,
	device.vaultStorage,
	device.secretStorage,
	device.webAssembly,
	device.webPlatform,
	device.nodeFiles,
	pdfText,
];
