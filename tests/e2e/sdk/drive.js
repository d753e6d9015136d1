// node drive.js GATEHOUSE: calls every tool through the official client. sdk_test.cpp starts it in an
// empty workspace, with a HOME and a GATEHOUSE_HOME of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";

const program = process.argv[2];
const { HOME, GATEHOUSE_HOME } = process.env;
assert.ok(program && GATEHOUSE_HOME, "run this through sdk_test.cpp, which makes its folders");

const gatehouse = (...words) => execFileSync(program, words, { encoding: "utf8" });

const client = new Client({ name: "sdk-test", version: "1" });
const protocolErrors = [];
client.onerror = (error) => protocolErrors.push(error);
const calls = [];

/** Calls a tool, checks what every result has, and gives the whole result. */
async function call(name, args, options) {
  const result = await client.callTool({ name, arguments: args }, undefined, options);
  assert.ok(result.content.length > 0, `${name} gave no content`);
  calls.push({ name, id: result.structuredContent.call });
  return result;
}

/** The facts of a call that must succeed. */
async function facts(name, args, options) {
  const result = await call(name, args, options);
  assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
  return result.structuredContent;
}

/** Request options that answer once the server says that the call waits for a person. */
function answering(decision, span = "session") {
  const onprogress = () => {
    const [request] = JSON.parse(gatehouse("consent", "list", "--json"));
    gatehouse("consent", decision, request.id, "--for", span);
  };
  return { onprogress };
}

async function fileTools() {
  const path = "docs/café menu.txt";
  await facts("write_file", { path, content: "tea\ncoffee\ncake\n" });
  await facts("edit_file", { path, old_text: "coffee", new_text: "cocoa ☕" });
  assert.equal((await facts("read_file", { path, offset: 2, limit: 1 })).content, "cocoa ☕\n");
  assert.deepEqual((await facts("list_directory", { path: "docs" })).entries, [
    { name: "café menu.txt", kind: "file", size: 19 },
  ]);
  assert.deepEqual((await facts("search_files", { pattern: "^ca.e$", glob: "*.txt" })).matches, [
    { path, line: 3, text: "cake" },
  ]);
  assert.ok(!existsSync("docs"), "a write reached the real workspace");
  assert.ok((await call("read_file", { path: "missing" })).isError);
}

async function images() {
  await facts("run_command", { command: String.raw`printf 'GIF89a\1\0\1\0\0\0\0;' > dot.gif` });
  const { content } = await call("read_file", { path: "dot.gif" });
  const image = content.find((part) => part.type === "image");
  assert.equal(image.mimeType, "image/gif");
  assert.equal(atob(image.data), "GIF89a\x01\0\x01\0\0\0\0;");
}

async function commands() {
  const ran = await facts("run_command", { command: "cat; ls >&2; exit 3", cwd: "docs", stdin: "fed" });
  assert.deepEqual([ran.exit_code, ran.stdout, ran.stderr], [3, "fed", "café menu.txt\n"]);
  assert.deepEqual([ran.truncated, ran.timed_out, ran.running], [false, false, false]);

  const slow = await call("run_command", { command: "sleep 600", timeout_ms: 100 });
  assert.equal(slow.structuredContent.timed_out, true);
}

async function backgroundCommands() {
  const started = await facts("run_command", { command: "echo listening; sleep 600", background: true });
  assert.equal(started.running, true);
  let read;
  do read = await facts("read_output", { call: started.call, offset: 0 });
  while (read.output === "");
  assert.deepEqual([read.output, read.next_offset, read.running], ["listening\n", 10, true]);

  await facts("stop_process", { call: started.call });
  read = await facts("read_output", { call: started.call, offset: read.next_offset });
  assert.deepEqual([read.output, read.running], ["", false]);
}

async function consent() {
  for (const [decision, granted] of [["allow", true], ["deny", false]]) {
    const target = `${HOME}/to-${decision}`;
    mkdirSync(target);
    writeFileSync(`${target}/note`, "outside");
    const request = { capability: "fs.read", target, reason: "to read the note" };
    const answer = await call("request_access", request, answering(decision));
    assert.equal(answer.structuredContent.granted, granted);
    const shell = await facts("run_command", { command: `cat ~/to-${decision}/note` });
    assert.equal(shell.stdout, granted ? "outside" : "");
  }
}

async function fetching() {
  const serve = `require("http").createServer((_, reply) => reply.end("served")).listen(8123, () => console.log("up"))`;
  const started = await facts("run_command", { command: `node -e '${serve}'`, background: true });
  while ((await facts("read_output", { call: started.call })).output === "");
  const { status, body } = await facts("fetch_url", { url: "http://localhost:8123/" });
  assert.deepEqual([status, body], [200, "served"]);
}

async function review() {
  const { applied, left } = await facts("submit_changes", { summary: "Add a menu" }, answering("allow", "once"));
  assert.deepEqual([applied, left], [["docs/café menu.txt", "dot.gif"], []]);
  assert.equal(readFileSync("docs/café menu.txt", "utf8"), "tea\ncocoa ☕\ncake\n");
}

async function cancellation() {
  const abort = new AbortController();
  const options = { signal: abort.signal, onprogress: () => abort.abort() };
  mkdirSync(`${HOME}/unanswered`);
  await assert.rejects(call("list_directory", { path: `${HOME}/unanswered` }, options));
  while (JSON.parse(gatehouse("consent", "list", "--json")).length > 0) await client.ping();
}

await client.connect(new StdioClientTransport({ command: program, args: ["mcp", "--home", GATEHOUSE_HOME] }));
assert.equal(client.getServerVersion().name, "gatehouse");
const { tools } = await client.listTools();

for (const step of [fileTools, images, commands, backgroundCommands, consent, fetching, review, cancellation]) {
  console.log(step.name);
  await step();
}
await assert.rejects(call("no_such_tool", {}), { code: ErrorCode.InvalidParams });
await client.close();

assert.deepEqual(protocolErrors, []);
assert.deepEqual(new Set(calls.map(({ name }) => name)), new Set(tools.map(({ name }) => name)));
const log = gatehouse("log", "--json", "--type", "call.started").trim().split("\n").map((line) => JSON.parse(line));
for (const { name, id } of calls) assert.equal(log.find((event) => event.call === id)?.tool, name);
assert.equal(JSON.parse(gatehouse("verify", "--json")).ok, true);
