/**
 * pdf.js makes a DOMMatrix as it loads, and another to trace each glyph of a bitmap font. Node has
 * none. Nothing is drawn, so one that does no arithmetic will do.
 */
class InertMatrix {
	scaleSelf(): this {
		return this;
	}

	translateSelf(): this {
		return this;
	}
}

Object.assign(globalThis, { DOMMatrix: InertMatrix });

export {};
