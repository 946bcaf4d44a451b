import type { SqlJsStatic } from "sql.js";
// The browser build never looks for Node, which Electron half has. It runs in Node just as well.
import initSqlJs from "sql.js/dist/sql-wasm-browser.js";
import wasm from "sql.js/dist/sql-wasm-browser.wasm";

let loading: Promise<SqlJsStatic> | undefined;

/** Import this module late: its binary is decoded as it loads. */
export function loadSqlite(): Promise<SqlJsStatic> {
	return (loading ??= initSqlJs({ wasmBinary: wasm.buffer }));
}
