export function notInStandIn(name: string): never {
	throw new Error(
		`${name} is not in the stand-in. Add it to test/stand-in/ if the plugin needs it.`,
	);
}

/** Makes reading each of the space-separated members throw. A subclass may still supply its own. */
export function unimplemented(type: { name: string; prototype: object }, members: string): void {
	for (const member of members.trim().split(/\s+/)) {
		Object.defineProperty(type.prototype, member, {
			get: () => notInStandIn(`${type.name}.${member}`),
			set(value) {
				Object.defineProperty(this, member, { value, writable: true, enumerable: true });
			},
		});
	}
}

/** Gives, for any name, an export that throws when it is called, constructed or looked into. */
export const absentExports = new Proxy({} as Record<string, unknown>, {
	get(_, name: string) {
		const fail = () => notInStandIn(name);

		return new Proxy(function () {}, {
			apply: fail,
			construct: fail,
			// `class X extends Absent` reads the prototype, and must not stop the whole plugin loading.
			get: (target, key) =>
				key in target || typeof key === "symbol" ? Reflect.get(target, key) : fail(),
		});
	},
});
