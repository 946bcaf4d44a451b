// All that the hooks need a parser or the gate for. It is a bundle of its own, `hook-notes.js`.
export { learningsFor } from "./learning-index";
export { startSession } from "./session-start";
