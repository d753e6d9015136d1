// The server behind RemoteServer, whose header lists the routes and the tools.
'use strict';

const crypto = require('node:crypto');
const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const path = require('node:path');
const { createRequire } = require('node:module');
const { text } = require('node:stream/consumers');

const { inFolder, note, serve } = require('./common');

globalThis.crypto ??= crypto.webcrypto; // the SDK expects it, and Debian 12's Node 18 has none

const fromSdk = createRequire(path.join(__dirname, '../../e2e/sdk/package.json'));
const { Server } = fromSdk('@modelcontextprotocol/sdk/server/index.js');
const { StreamableHTTPServerTransport } = fromSdk('@modelcontextprotocol/sdk/server/streamableHttp.js');
const types = fromSdk('@modelcontextprotocol/sdk/types.js');

const STATELESS = '2026-07-28';
const JSON_TYPE = { 'content-type': 'application/json' };

const sessions = new Map();
const said = (words) => ({ content: [{ type: 'text', text: words }] });
const gathered = [];

const tools = {
    echo: ({ input }) => said(input.text),
    bytes: ({ input }) => said('x'.repeat(input.size)),
    whoami: ({ extra }) => said(JSON.stringify(extra.requestInfo.headers)),
    wait({ extra }) {
        note('waiting', {});
        extra.signal.addEventListener('abort', () => note('cancelled', {}));
        return new Promise(() => {});
    },
    gather: ({ input }) =>
        new Promise((done) => {
            if (gathered.push(done) === input.count) gathered.splice(0).forEach((each) => each(said('all here')));
        }),
    async ping({ extra }) {
        await extra.sendRequest({ method: 'ping' }, types.EmptyResultSchema);
        return said('pong');
    },
    poll({ extra }) {
        extra.closeSSEStream();
        return said('polled');
    },
    async announce({ input, server, extra }) {
        if (input.unheard) extra.closeStandaloneSSEStream();
        await server.sendToolListChanged();
        return said('announced');
    },
    forget({ input, extra }) {
        sessions.clear();
        if (input.hang_up) extra.closeStandaloneSSEStream();
        return said('forgotten');
    },
};

function listTools() {
    const own = Object.keys(tools).map((name) => ({ name, inputSchema: { type: 'object' } }));
    return { tools: [...own, ...JSON.parse(fs.readFileSync(inFolder('tools.json'), 'utf8'))] };
}

/** An event's id is its place in one list. */
function makeEventStore() {
    const events = [];
    return {
        storeEvent: async (stream, message) => String(events.push({ stream, message })),
        async replayEventsAfter(lastId, { send }) {
            const { stream } = events[lastId - 1];
            for (let at = Number(lastId); at < events.length; ++at)
                if (events[at].stream === stream) await send(String(at + 1), events[at].message);
            return stream;
        },
    };
}

async function serveSdk({ request, response, message }, options) {
    const id = request.headers['mcp-session-id'];
    if (id && !sessions.has(id)) return response.writeHead(404).end();
    if (id) return sessions.get(id).handleRequest(request, response, message);

    const server = new Server({ name: 'remote', version: '1' }, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler(types.ListToolsRequestSchema, listTools);
    server.setRequestHandler(types.CallToolRequestSchema, ({ params }, extra) =>
        tools[params.name] ? tools[params.name]({ input: params.arguments, server, extra }) : said('done'));
    const transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: crypto.randomUUID,
        onsessioninitialized: (made) => sessions.set(made, transport),
        ...options,
    });
    await server.connect(transport);
    await transport.handleRequest(request, response, message);
}

/** This version of the SDK does not speak the stateless revision. */
function serveStateless({ request, response, message }) {
    const { id, method, params } = message ?? {};
    const answer = (status, rest) =>
        response.writeHead(status, JSON_TYPE).end(JSON.stringify({ jsonrpc: '2.0', id, ...rest }));
    const succeed = (result) => answer(200, { result: { resultType: 'complete', ...result } });
    if (id === undefined) return response.writeHead(405).end();
    if (request.headers['mcp-protocol-version'] !== STATELESS) {
        const data = { supported: [STATELESS], requested: params.protocolVersion };
        return answer(400, { error: { code: -32022, message: 'Unsupported protocol version', data } });
    }
    if (request.headers['mcp-method'] !== method || request.headers['mcp-name'] !== params.name)
        return answer(400, { error: { code: -32020, message: 'The headers do not match the body' } });

    const inputSchema = { type: 'object', properties: { text: { type: 'string', 'x-mcp-header': 'Text' } } };
    if (method === 'server/discover') return succeed({ supportedVersions: [STATELESS], capabilities: { tools: {} } });
    if (method === 'tools/list') return succeed({ tools: ['echo', 'wait'].map((name) => ({ name, inputSchema })) });
    if (method !== 'tools/call') return answer(404, { error: { code: -32601, message: 'Method not found' } });
    if (params.name === 'echo') return succeed(said(params.arguments.text));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    response.on('close', () => note('cancelled', {}));
    note('waiting', {});
}

const redirect = (response, location) => response.writeHead(307, { location }).end();

const routes = {
    '/mcp': (exchange) => serveSdk(exchange, { eventStore: makeEventStore(), retryInterval: 100 }),
    '/json': (exchange) =>
        exchange.request.method === 'GET'
            ? exchange.response.writeHead(404).end()
            : serveSdk(exchange, { enableJsonResponse: true }),
    '/escaping'(exchange) {
        if (exchange.message?.method !== 'tools/call') return routes['/json'](exchange);
        const reply = { jsonrpc: '2.0', id: exchange.message.id, result: said(exchange.request.headers.authorization) };
        exchange.response.writeHead(200, JSON_TYPE).end(JSON.stringify(reply).replaceAll('/', '\\/'));
    },
    '/stateless': serveStateless,
    '/moved': ({ response }) => redirect(response, '/mcp'),
    '/loop': ({ response }) => redirect(response, '/loop'),
    '/away': ({ request, response }) => redirect(response, `https://other.test:${request.socket.localPort}/mcp`),
    '/locked': ({ response }) => response.writeHead(401, JSON_TYPE).end('{"error":"invalid_token"}'),
    '/page': ({ response }) => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Welcome</p>'),
};

async function handle(request, response) {
    const body = await text(request).catch(() => '');
    const message = body ? JSON.parse(body) : undefined;
    const route = request.url.split('?')[0];
    note('request', { verb: request.method, route, method: message?.method, headers: request.headers });
    if (routes[route]) await routes[route]({ request, response, message });
    else response.writeHead(404).end();
}

const identity = { key: fs.readFileSync(inFolder('server.key')), cert: fs.readFileSync(inFolder('server.pem')) };
serve({ http: http.createServer(handle), https: https.createServer(identity, handle) });
