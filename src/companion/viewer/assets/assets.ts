import base from "./base.css?raw";
import blocks from "./blocks.css?raw";
import script from "./follow-edits.js?raw";
import lists from "./lists.css?raw";
import note from "./note.css?raw";
import prose from "./prose.css?raw";
import search from "./search.css?raw";

export const STYLES = [base, lists, search, note, prose, blocks].join("\n");

export const SCRIPT = script;

export const ICON =
	'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true"><path fill="#e08a1e" d="M12 0c1 7.5 4.5 11 12 12-7.5 1-11 4.5-12 12-1-7.5-4.5-11-12-12 7.5-1 11-4.5 12-12z"/></svg>';
