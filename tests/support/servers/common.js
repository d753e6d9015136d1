// What each of the tests' servers does: listen on loopback, keep what it sees, and end with the test.
// A server's one argument is its own folder.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

/** @param {...string} names */
const inFolder = (...names) => path.join(process.argv[2], ...names);

const seen = fs.openSync(inFolder('seen.jsonl'), 'a');

/**
 * Writes at once, so that a test which has the reply also finds the note.
 * @param {string} kind
 * @param {object} facts
 */
function note(kind, facts) {
    fs.writeSync(seen, `${JSON.stringify({ kind, ...facts })}\n`);
}

/**
 * Opens a free port for each server, and prints their numbers as one line.
 * @param {Record<string, import('node:net').Server>} servers
 */
async function serve(servers) {
    /** @type {Record<string, number>} */
    const ports = {};
    for (const [service, server] of Object.entries(servers)) {
        server.prependListener('connection', (socket) => {
            note('connection', { service });
            socket.on('error', () => {}); // clients are cut off on purpose
            socket.on('close', () => note('closed', { service }));
        });
        await new Promise((done) => server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => done(null)));
        ports[service] = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
    }
    console.log(JSON.stringify(ports));
    process.stdin.on('end', () => process.exit()).resume();
}

/**
 * Writes `size` times "x", no faster than they are taken, and ends the stream.
 * @param {import('node:stream').Writable} stream
 * @param {number} size
 */
function pour(stream, size) {
    const block = Buffer.alloc(Math.min(size, 1 << 20), 'x');
    const more = () => {
        while (size > 0) {
            const piece = block.subarray(0, size);
            size -= piece.length;
            if (!stream.write(piece)) return void stream.once('drain', more);
        }
        stream.end();
    };
    more();
}

module.exports = { inFolder, note, pour, serve };
