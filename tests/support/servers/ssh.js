// The server behind SshServer. It starts an sshd for each connection as inetd would, since sshd itself
// cannot pick a free port.
'use strict';

const { spawn } = require('node:child_process');
const net = require('node:net');

const { inFolder, serve } = require('./common');

const server = net.createServer({ pauseOnConnect: true }, (socket) => {
    const options = ['-i', '-f', inFolder('sshd_config'), '-E', inFolder('sshd.log')];
    spawn('/usr/sbin/sshd', options, { stdio: [socket, socket, 'ignore'] }).on('exit', () => socket.destroy());
});

serve({ ssh: server });
