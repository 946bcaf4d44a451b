import fc from "fast-check";
import { expect, test } from "vitest";
import { areNear, looseName } from "../../src/manifest/loose-names";
import { NameIndex } from "../../src/manifest/name-index";
import { propertyRuns } from "../support/property-runs";

// Few letters, so that many names are a slip apart.
const name = fc.string({ unit: fc.constantFrom(..."aaabbbsé -1"), minLength: 1, maxLength: 8 });

test("the index finds just the names that a look at each would", () => {
	const names = fc.uniqueArray(name, { minLength: 40, maxLength: 80 });

	const property = fc.property(names, ([gone, ...kept]) => {
		const index = new NameIndex();

		for (const each of [gone, ...kept]) index.add(each);
		index.remove(gone);

		for (const asked of [gone, ...kept]) {
			const found = index.near(asked).near.map((each) => each.name);
			const near = kept.filter((each) => areNear(looseName(asked), looseName(each)));

			expect(found.sort()).toEqual(near.sort());
		}
	});

	fc.assert(property, propertyRuns(50));
});
