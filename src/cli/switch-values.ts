import type { Command, Option } from "commander";

const WITH_VALUE = /^--([a-z-]+)=(?:(true|t|1)|false|f|0)$/i;

/** Scripts for the Go program write `--json=false` or `--stale=true`. Commander's take no value. */
export function withoutSwitchValues(args: readonly string[], program: Command): string[] {
	const switches = new Set(switchesOf(program).map(({ long }) => long));
	const end = args.includes("--") ? args.indexOf("--") : args.length;

	return args.flatMap((arg, position) => {
		const [, name, on] = WITH_VALUE.exec(arg) ?? [];

		if (position > end || name === undefined || !switches.has(`--${name}`)) return arg;
		if (on) return `--${name}`;

		return switches.has(`--no-${name}`) ? `--no-${name}` : [];
	});
}

function switchesOf({ options, commands }: Command): Option[] {
	return [
		...options.filter((option) => option.isBoolean() || option.negate),
		...commands.flatMap(switchesOf),
	];
}
