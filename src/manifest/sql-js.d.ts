declare module "sql.js/dist/sql-wasm-browser.js" {
	import initSqlJs from "sql.js";

	export default initSqlJs;
}

/** The build inlines the file as base64. */
declare module "sql.js/dist/sql-wasm-browser.wasm" {
	const base64: string;

	export default base64;
}
