// What the web server says on connections that do not speak HTTP, or no longer do.
'use strict';

const crypto = require('node:crypto');

const { note, pour } = require('./common');

/** @typedef {import('node:net').Socket} Socket */

/**
 * @param {Socket} socket
 * @param {(size: number) => void} report Called once the client has no more to say.
 */
function count(socket, report) {
    let size = 0;
    socket.on('data', (piece) => (size += piece.length)).on('end', () => report(size));
}

/** @type {Record<string, (socket: Socket, argument: string) => unknown>} */
const orders = {
    echo: (socket) => socket.pipe(socket),
    bytes: (socket, size) => pour(socket, Number(size)),
    count: (socket) => count(socket, (size) => socket.end(`${size}\n`)),
    shut: (socket) => count(socket.end('bye\n'), (size) => note('heard', { size })),
    reset: (socket) => socket.resetAndDestroy(),
    deaf: (socket) => socket.pause(),
};

/**
 * Does as the client's first line says.
 * @param {Socket} socket
 */
function serveRaw(socket) {
    let heard = Buffer.alloc(0);
    const hangUp = () => socket.end();
    socket.on('end', hangUp).on('data', function awaitOrder(piece) {
        heard = Buffer.concat([heard, piece]);
        const end = heard.indexOf('\n');
        if (end < 0) return;
        socket.off('data', awaitOrder).off('end', hangUp).pause().unshift(heard.subarray(end + 1));
        const [name, argument] = heard.subarray(0, end).toString().split(' ');
        if (!Object.hasOwn(orders, name)) return void socket.end('no such order\n');
        orders[name](socket.resume(), argument);
    });
}

/**
 * Sends each frame of less than 64 KiB back, without its mask (RFC 6455).
 * @param {import('node:http').IncomingMessage} request
 * @param {import('node:stream').Duplex} socket
 * @param {Buffer} heard
 */
function echoWebSocket(request, socket, heard) {
    const proof = crypto.createHash('sha1')
        .update(`${request.headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest('base64');
    socket.write('HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n' +
                 `Sec-WebSocket-Accept: ${proof}\r\n\r\n`);
    const echoFrames = (/** @type {Buffer} */ piece) => {
        heard = Buffer.concat([heard, piece]);
        while (heard.length >= 6) {
            const isLong = (heard[1] & 0x7f) === 126;
            const mask = isLong ? 4 : 2;
            const end = mask + 4 + (isLong ? heard.readUInt16BE(2) : heard[1] & 0x7f);
            if (heard.length < end) return;
            const frame = heard;
            const payload = frame.subarray(mask + 4, end).map((byte, index) => byte ^ frame[mask + (index % 4)]);
            socket.write(Buffer.concat([Buffer.from([frame[0], frame[1] & 0x7f]), frame.subarray(2, mask), payload]));
            if ((frame[0] & 0x0f) === 8) return void socket.end();
            heard = frame.subarray(end);
        }
    };
    socket.on('data', echoFrames).on('end', () => socket.end()).on('error', () => {});
    echoFrames(Buffer.alloc(0));
}

module.exports = { echoWebSocket, serveRaw };
