// An MCP server whose one tool takes the steps that its caller lists.
const send = (message) => process.stdout.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");
const awaited = new Map();
const heard = [];
let lastQuestion = 0;

function ask(method, params) {
  send({ id: ++lastQuestion, method, params });
  return new Promise((resolve) => awaited.set(lastQuestion, resolve));
}

// Resolves once the client has sent this method so many times.
async function hear(method, times = 1) {
  while (heard.filter((each) => each === method).length < times) await new Promise((resolve) => setTimeout(resolve, 1));
}

async function perform(id, params) {
  const responses = [];
  let asked; // calls overlap, so the last question may be another's
  for (const step of params.arguments.steps) {
    if (step.notify) send({ method: step.notify, params: step.params });
    if (step.progress)
      send({ method: "notifications/progress", params: { progressToken: params._meta?.progressToken, ...step.progress } });
    if (step.ask) responses.push(ask(step.ask, step.params));
    if (step.ask) asked = lastQuestion;
    if (step.ask && !step.goOn) await responses.at(-1);
    if (step.retract) send({ method: "notifications/cancelled", params: { requestId: asked } });
    if (step.retract) responses.pop();
    if (step.hear) await hear(step.hear, step.times);
    if (step.raw) return process.stdout.write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${step.raw}}\n`);
  }
  const structuredContent = { responses: await Promise.all(responses), meta: params._meta ?? {} };
  send({ id, result: { content: [{ type: "text", text: "done" }], structuredContent } });
}

const resources = [{ uri: "play://script", name: "script" }];
const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {}, resources: { subscribe: true }, logging: {}, tasks: {} },
    serverInfo: { name: "scripted", version: "1" },
    instructions: "Give it steps.",
  }),
  ping: () => ({}),
  "tools/list": () => ({
    tools: [{ name: "perform", inputSchema: { type: "object" }, outputSchema: { type: "object", required: ["responses"] } }],
  }),
  "resources/list": () => ({ resources }),
  "resources/templates/list": () => ({ resourceTemplates: [] }),
  "resources/read": ({ uri }) => ({ contents: [{ uri, text: "Act one" }] }),
  "resources/subscribe": ({ uri }) => uri === resources[0].uri && {},
  "resources/unsubscribe": () => ({}),
  "logging/setLevel": () => ({}),
};

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params, result, error } = JSON.parse(line);
  if (!method) return awaited.get(id)?.({ result, error });
  heard.push(method);
  if (id === undefined) return;
  if (method === "tools/call") return perform(id, params);
  const answer = results[method]?.(params);
  send(answer ? { id, result: answer } : { id, error: { code: -32601, message: "not in the script" } });
}).on("close", () => process.exit());
