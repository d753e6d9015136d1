// The web server's git repositories and npm packages.
'use strict';

const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

const { inFolder } = require('./common');

/**
 * Git's smart HTTP, through git's own CGI program.
 * @param {import('./web').Exchange} exchange
 */
function serveGit({ request, response, body, rest, query }) {
    const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: inFolder('git'),
        GIT_HTTP_EXPORT_ALL: '1',
        REMOTE_USER: 'test', // which lets it push
        REQUEST_METHOD: request.method,
        PATH_INFO: `/${rest}`,
        QUERY_STRING: query.toString(),
        CONTENT_TYPE: request.headers['content-type'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
        HTTP_GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
    };
    const output = execFileSync('git', ['http-backend'], { env, input: body, maxBuffer: Infinity });
    const end = output.indexOf('\r\n\r\n');
    for (const line of output.subarray(0, end).toString().split('\r\n')) {
        const [name, value] = line.split(': ');
        if (name === 'Status') response.statusCode = parseInt(value);
        else response.setHeader(name, value);
    }
    response.end(output.subarray(end + 4));
}

/**
 * A registry in which every name is a package, of version 1.0.0, that exports a greeting.
 * @param {import('./web').Exchange} exchange
 */
function servePackage({ request, response, rest }) {
    const [name, archive] = rest.split('/');
    if (!/^\w[\w-]*$/.test(name)) return void response.writeHead(404).end('{}');
    const manifest = { name, version: '1.0.0' };
    if (archive) {
        const folder = inFolder('npm', name);
        fs.mkdirSync(`${folder}/package`, { recursive: true });
        fs.writeFileSync(`${folder}/package/package.json`, JSON.stringify(manifest));
        fs.writeFileSync(`${folder}/package/index.js`, `module.exports = 'hello from ${name}';\n`);
        return void response.end(execFileSync('tar', ['-czC', folder, 'package']));
    }
    const scheme = 'encrypted' in request.socket ? 'https' : 'http';
    const dist = { tarball: `${scheme}://${request.headers.host}/npm/${name}/${name}-1.0.0.tgz` };
    response.setHeader('Content-Type', 'application/json');
    response.end(JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { ...manifest, dist } } }));
}

module.exports = { serveGit, servePackage };
