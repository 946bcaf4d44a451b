import { linkTo } from "../../../markdown/escape";
import type { Collection } from "../collection";

const STAGES = new Map([
	["working", "Building"],
	["stable", "Shipped"],
	["seed", "Exploring"],
	["historical", "Archived"],
]);

const OTHER_STAGE = "Other";

interface Project {
	readonly path: string;
	readonly title: string;
	readonly maturity: string;
}

export const projects: Collection = {
	name: "Projects",
	title: "Projects",
	whenEmpty: "_No project entities yet. Tag a wiki entity with `project` to surface it here._",
	countsGroups: true,
	countLine: ({ length }) => `${length} project(s) tracked.`,

	list(_items, db) {
		const listings = db
			.rows<Project>(
				`SELECT path, title, lower(coalesce(maturity, '')) AS maturity FROM tags
				CROSS JOIN notes ON notes.file = tags.file CROSS JOIN files ON files.id = tags.file
				WHERE tags.folded = 'project' AND lower(type) = 'entity' AND role = 'page' AND NOT generated
				ORDER BY folded_title, path`,
			)
			.map(({ path, title, maturity }) => ({
				markdown: `- ${linkTo(path, { label: title })}`,
				path,
				group: STAGES.get(maturity) ?? OTHER_STAGE,
				signs: { names: [title], file: path },
			}));

		return [...STAGES.values(), OTHER_STAGE].flatMap((stage) =>
			listings.filter(({ group }) => group === stage),
		);
	},
};
