// A scripted model behind the Anthropic, OpenAI Responses and Gemini APIs, on loopback.
//
//     node mock_model.js < script.json
//
// The first line that it prints is {"port"}, and each later one is a request: {"method", "url", "headers", "body"}.
// It keeps no state: the number of tool results in a conversation says which call comes next.
// @ts-check
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";

/**
 * @typedef {object} ToolCall
 * @property {string} name
 * @property {object | string} input A text is for one of Codex's free-form tools, such as apply_patch.
 * @property {string} [namespace] How Codex names an MCP server.
 *
 * @typedef {object} Script
 * @property {ToolCall[]} calls Made one at a time.
 * @property {string} answer What the model says after the last.
 * @property {number} [port] By default, a free one.
 * @property {{cert: string, key: string}} [tls] In PEM.
 *
 * @typedef {object} Api
 * @property {RegExp} path
 * @property {(request: any) => number} resultsIn
 * @property {(turn: ToolCall | string, id: string) => any[]} eventsFor
 */

/** @type {Api} */
const anthropic = {
    path: /\/v1\/messages(\?|$)/,
    resultsIn: ({ messages }) =>
        messages.flatMap((/** @type {any} */ { content }) => content).filter(isOfType(/^tool_result$/)).length,
    eventsFor(turn, id) {
        const usage = { input_tokens: 1, output_tokens: 1 };
        const [block, delta, reason] =
            typeof turn === "string"
                ? [{ type: "text", text: "" }, { type: "text_delta", text: turn }, "end_turn"]
                : [
                      { type: "tool_use", id: `toolu_${id}`, name: turn.name, input: {} },
                      { type: "input_json_delta", partial_json: JSON.stringify(turn.input) },
                      "tool_use",
                  ];
        return [
            { type: "message_start", message: { id, role: "assistant", model: "mock", content: [], usage } },
            { type: "content_block_start", index: 0, content_block: block },
            { type: "content_block_delta", index: 0, delta },
            { type: "content_block_stop", index: 0 },
            { type: "message_delta", delta: { stop_reason: reason }, usage },
            { type: "message_stop" },
        ];
    },
};

/** @type {Api} */
const openai = {
    path: /\/responses(\?|$)/,
    resultsIn: ({ input }) => input.filter(isOfType(/_call_output$/)).length,
    eventsFor: (turn, id) => [
        { type: "response.output_item.done", item: responseItem(turn, id) },
        { type: "response.completed", response: { id } },
    ],
};

/** @type {Api} */
const gemini = {
    path: /:streamGenerateContent/,
    resultsIn: ({ contents }) =>
        contents
            .flatMap((/** @type {any} */ { parts }) => parts)
            .filter((/** @type {any} */ part) => part.functionResponse).length,
    eventsFor(turn) {
        const part =
            typeof turn === "string" ? { text: turn } : { functionCall: { name: turn.name, args: turn.input } };
        return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
    },
};

/** @param {RegExp} type */
function isOfType(type) {
    return (/** @type {{type?: string}} */ item) => type.test(item.type ?? "");
}

/** @param {ToolCall | string} turn @param {string} id */
function responseItem(turn, id) {
    if (typeof turn === "string")
        return { type: "message", role: "assistant", content: [{ type: "output_text", text: turn }] };
    const { name, namespace, input } = turn;
    return typeof input === "string"
        ? { type: "custom_tool_call", call_id: id, name, input }
        : { type: "function_call", call_id: id, name, namespace, arguments: JSON.stringify(input) };
}

/** @type {Script} */
const script = JSON.parse(readFileSync(0, "utf8"));

/** @type {http.RequestListener} */
async function serve(request, reply) {
    const { method, url = "", headers } = request;
    const body = await text(request);
    console.log(JSON.stringify({ method, url, headers, body }));
    const api = [anthropic, openai, gemini].find(({ path }) => path.test(url));
    // 426 makes Codex fall back from WebSockets at once.
    if (!api || method !== "POST") return void reply.writeHead(headers.upgrade ? 426 : 404).end();

    const step = api.resultsIn(JSON.parse(body));
    reply.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.eventsFor(script.calls[step] ?? script.answer, `step${step}`))
        reply.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    reply.end();
}

const server = script.tls ? https.createServer(script.tls, serve) : http.createServer(serve);
server.listen(script.port ?? 0, "127.0.0.1", () => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(JSON.stringify({ port }));
});
