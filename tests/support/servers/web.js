// The server behind WebServer, whose header lists the routes.
'use strict';

const fs = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const net = require('node:net');
const tls = require('node:tls');
const zlib = require('node:zlib');

const { inFolder, note, pour, serve } = require('./common');
const { serveGit, servePackage } = require('./repositories');
const { echoWebSocket, serveRaw } = require('./streams');

/**
 * @typedef {object} Exchange
 * @property {http.IncomingMessage} request
 * @property {http.ServerResponse} response
 * @property {Buffer} body
 * @property {string} rest The path after the route's name.
 * @property {URLSearchParams} query
 */

/** The TCP socket below each connection, by the client's port: only that can be reset. @type {Map<unknown, net.Socket>} */
const tcpSockets = new Map();

/**
 * @param {http.IncomingMessage} request
 * @param {Buffer} body
 */
function describe(request, body) {
    return {
        method: request.method,
        url: request.url,
        headers: request.headers,
        body: body.subarray(0, 1 << 16).toString(),
        size: body.length,
        server_name: /** @type {{servername?: string}} */ (request.socket).servername || '',
    };
}

/** @param {Exchange} exchange */
const echoOf = ({ request, body }) => JSON.stringify(describe(request, body));

/**
 * Sends the pieces with a pause after each.
 * @param {Exchange} exchange
 * @param {string[]} pieces
 */
async function drip({ response, query }, pieces) {
    for (const piece of pieces) {
        if (response.destroyed) return;
        response.write(piece);
        await new Promise((done) => setTimeout(done, Number(query.get('ms') ?? 10)));
    }
    if (!query.has('hold')) response.end();
}

/** @type {Record<string, (exchange: Exchange) => unknown>} */
const routes = {
    '': ({ response }) => response.end('hello\n'),
    echo(exchange) {
        const { request, response } = exchange;
        if (request.headers.authorization) response.setHeader('X-Authorization', request.headers.authorization);
        response.setHeader('Content-Type', 'application/json').end(echoOf(exchange));
    },
    gzip: (exchange) => exchange.response.setHeader('Content-Encoding', 'gzip').end(zlib.gzipSync(echoOf(exchange))),
    slow: (exchange) => drip(exchange, echoOf(exchange).match(/.{1,16}/gs) ?? []),
    status: ({ response, rest }) => response.writeHead(Number(rest)).end(`status ${rest}\n`),
    redirect({ request, response, query }) {
        response.writeHead(Number(query.get('status') ?? 302), { Location: query.get('to') ?? request.url }).end();
    },
    bytes: ({ response, rest }) => pour(response.setHeader('Content-Length', rest), Number(rest)),
    events(exchange) {
        exchange.response.setHeader('Content-Type', 'text/event-stream');
        return drip(exchange, Array.from({ length: Number(exchange.rest) }, (_, index) => `data: ${index + 1}\n\n`));
    },
    files({ response, rest, query }) {
        for (const [name, value] of query) response.setHeader(name, value);
        fs.readFile(inFolder('files', rest), (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
    },
    silent() {},
    reset: ({ request }) => tcpSockets.get(request.socket.remotePort)?.resetAndDestroy(),
    git: serveGit,
    npm: servePackage,
};

/** @type {http.RequestListener} */
function answer(request, response) {
    /** @type {Buffer[]} */
    const pieces = [];
    request.on('data', (piece) => pieces.push(piece));
    request.on('end', () => {
        const body = Buffer.concat(pieces);
        note('request', describe(request, body));
        const url = new URL(request.url ?? '', 'http://web.test');
        const [, name, ...rest] = url.pathname.split('/');
        if (!Object.hasOwn(routes, name)) return void response.writeHead(404).end('no such route\n');
        routes[name]({ request, response, body, rest: rest.join('/'), query: url.searchParams });
    });
}

const identity = { key: fs.readFileSync(inFolder('server.key')), cert: fs.readFileSync(inFolder('server.pem')) };
const context = tls.createSecureContext(identity);
const secure = https.createServer({
    ...identity,
    SNICallback(name, proceed) {
        note('server_name', { name });
        proceed(null, context);
    },
});
const plain = http.createServer();

for (const server of [plain, secure]) {
    server.on('request', answer);
    server.on('connection', (/** @type {net.Socket} */ socket) => tcpSockets.set(socket.remotePort, socket));
    server.on('upgrade', (request, socket, head) => {
        note('request', describe(request, Buffer.alloc(0)));
        echoWebSocket(request, socket, head);
    });
}

serve({ http: plain, https: secure, raw: net.createServer({ allowHalfOpen: true, noDelay: true }, serveRaw) });
