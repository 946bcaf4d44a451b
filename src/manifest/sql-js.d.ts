declare module "sql.js/dist/sql-wasm-browser.js" {
	import initSqlJs from "sql.js";

	export default initSqlJs;
}

/** The build inlines the file. */
declare module "sql.js/dist/sql-wasm-browser.wasm" {
	const bytes: Uint8Array<ArrayBuffer>;

	export default bytes;
}
