// run.js FOLDER PREFIX COMMAND…: runs every server scenario against a stdio server, and prints
// {SCENARIO: {passed, checks, failures}}. The suite's own reports go to FOLDER.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startBridge } from "./bridge.js";

const [folder, prefix, ...command] = process.argv.slice(2);
const bridge = await startBridge(command, prefix);
const suite = join(import.meta.dirname, "node_modules/.bin/conformance");
const words = [suite, "server", "--url", bridge.url, "--suite", "all", "--output-dir", folder];
await once(spawn(process.execPath, words, { stdio: ["ignore", "ignore", "inherit"] }), "exit");
bridge.close();

const scenarios = {};
for (const name of readdirSync(folder)) {
  const checks = JSON.parse(readFileSync(join(folder, name, "checks.json")));
  const failures = checks.filter((check) => check.status === "FAILURE").map((check) => check.errorMessage ?? check.id);
  const successes = checks.filter((check) => check.status === "SUCCESS").length;
  const scenario = name.replace(/^server-/, "").replace(/-\d{4}-\d\d-\d\dT.*/, "");
  scenarios[scenario] = { passed: successes > 0 && failures.length === 0, checks: successes, failures };
}
console.log(JSON.stringify(scenarios));
