import { describe, expect, it } from "vitest";
import { extractSymbols } from "../../../src/companion/repo/extract-symbols";
import { MADE_UP_SECRETS } from "../../memory/made-up-secrets";

async function outline(path: string, ...lines: string[]) {
	const symbols = await extractSymbols(`${lines.join("\n")}\n`, path);

	return symbols.map(
		({ line, kind, parent, name, signature }) =>
			`${line} ${kind} ${parent ? `${parent}.` : ""}${name} | ${signature}`,
	);
}

describe("symbols", () => {
	it("of TypeScript", async () => {
		expect(
			await outline(
				"a.ts",
				"// function inComment() {}",
				"export async function load<T>(",
				"\tpath: string,",
				"): Promise<T> { function local() {} return <T>path; }",
				"export const twice = (n: number): number => n * 2;",
				"const LIMIT: number = 3;",
				"export abstract class Shop {",
				"\t@logged",
				"\tget size(): number { return 1; }",
				"\t#onSale = () => {};",
				"}",
				"interface Cart {",
				"\tadd(item: string): void;",
				"}",
				"type Id = string | number;",
				"enum Tax { Low }",
				"namespace Util {",
				"\texport function trim() {}",
				"}",
			),
		).toEqual([
			"2 function load | export async function load<T>(path: string): Promise<T>",
			"5 function twice | export const twice = (n: number): number =>",
			"6 constant LIMIT | const LIMIT: number = 3",
			"7 class Shop | export abstract class Shop",
			"9 method Shop.size | get size(): number",
			"10 method Shop.#onSale | #onSale = () =>",
			"12 interface Cart | interface Cart",
			"13 method Cart.add | add(item: string): void",
			"15 type Id | type Id = string | number",
			"16 enum Tax | enum Tax",
			"17 module Util | namespace Util",
			"18 function Util.trim | export function trim()",
		]);
	});

	it("of JavaScript, with JSX, in a wrapper, and past a syntax error", async () => {
		expect(
			await outline(
				"a.jsx",
				"const App = () => <p>it's</p>;",
				"exports.run = function (a) {};",
				"let = = ;",
				"(function () {",
				"function inner() {}",
				"})();",
				"function last() {}",
			),
		).toEqual(
			expect.arrayContaining([
				"1 function App | const App = () =>",
				"2 function run | exports.run = function (a)",
				"5 function inner | function inner()",
				"7 function last | function last()",
			]),
		);
	});

	it("of Python", async () => {
		expect(
			await outline(
				"a.py",
				"LIMIT = 3",
				"os.environ['A'] = 'def no(): pass'",
				"@dataclass",
				"class Shop(Base):",
				"    size = 1",
				"    async def sell(self, n: int) -> int:",
				"        def local(): pass",
				"if WINDOWS:",
				"    def café(): pass",
			),
		).toEqual([
			"1 constant LIMIT | LIMIT = 3",
			"4 class Shop | class Shop(Base)",
			"6 method Shop.sell | async def sell(self, n: int) -> int",
			"9 function café | def café()",
		]);
	});

	it("of Go", async () => {
		expect(
			await outline(
				"a.go",
				"package a",
				"type (",
				"\tStack[T any] struct{ items []T }",
				"\tSizer interface {",
				"\t\tSize() int",
				"\t}",
				")",
				"type ID int",
				"const Limit = 3",
				"func (s *Stack[T]) Push(item T) {}",
				"func New() (*Stack[int], error) { var local int }",
			),
		).toEqual([
			"3 struct Stack | Stack[T any] struct",
			"4 interface Sizer | Sizer interface",
			"5 method Sizer.Size | Size() int",
			"8 type ID | type ID int",
			"9 constant Limit | const Limit = 3",
			"10 method Stack.Push | func (s *Stack[T]) Push(item T)",
			"11 function New | func New() (*Stack[int], error)",
		]);
	});

	it("of Rust", async () => {
		expect(
			await outline(
				"a.rs",
				"#[derive(Debug)]",
				"pub struct Stack<T> { items: Vec<T> }",
				"trait Size {",
				"    fn size(&self) -> usize;",
				"}",
				"impl<T> fmt::Display for Stack<T> where T: Sized {",
				"    fn fmt(&self) -> fmt::Result { fn local() {} }",
				"}",
				"mod tax {",
				"    pub(crate) async fn rate() {}",
				"}",
				"enum Kind { A }",
				"macro_rules! twice { () => {} }",
			),
		).toEqual([
			"2 struct Stack | pub struct Stack<T>",
			"3 trait Size | trait Size",
			"4 method Size.size | fn size(&self) -> usize",
			"7 method Stack.fmt | fn fmt(&self) -> fmt::Result",
			"9 module tax | mod tax",
			"10 function tax.rate | pub(crate) async fn rate()",
			"12 enum Kind | enum Kind",
			"13 macro twice | macro_rules! twice",
		]);
	});

	it("hold no secret, and none come from minified code", async () => {
		expect(await outline("a.ts", `const KEY = "${MADE_UP_SECRETS.github.secret}";`)).toEqual([
			'1 constant KEY | const KEY = "[REDACTED]"',
		]);
		expect(await outline("a.js", "function a(){}".repeat(1_000))).toEqual([]);
	});
});
