#!/usr/bin/env node
import { join } from "node:path";
import { isHookEvent } from "../companion/hooks/events";
import { runBundle } from "./code-cache";

const args = process.argv.slice(2);
const wantsHelp = args.includes("--help") || args.includes("-h");

// A hook runs before every prompt, and cannot afford to parse the whole command.
const isHook = args[0] === "hook" && isHookEvent(args[1]) && !wantsHelp;

runBundle(join(__dirname, isHook ? "hook.js" : "command.js"));
