"""One end of a conversation that a test has scripted byte for byte. It prints all that it hears.

    puppet.py client HOST PORT STEP...   with a PORT of the form tls:N, inside TLS
    puppet.py server CERT KEY STEP...    stdin is a listening socket; it uses TLS if the client does

The steps:

    send TEXT    in which $TOKEN is that variable, and \\xNN a byte
    drip TEXT    likewise, a byte at a time
    pour N       sends N times "x"
    await TEXT   reads until that has come
    drain        reads to the end, and prints <end>, <cut> (TLS without its farewell) or <reset>
    shut         ends its sending, over plain TCP
    close, drop, reset
                 end the connection: well, without TLS's farewell, or with a reset
    accept       the server takes its next connection
"""

import os
import re
import socket
import ssl
import struct
import sys
import time

PATIENCE = 30


class Puppet:
    def __init__(self, role, first, second):
        self.unmatched = b""
        self.is_new = False
        if role == "server":
            self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            self.context.load_cert_chain(first, second)
            self.listener = socket.socket(fileno=0)
            self.listener.settimeout(PATIENCE)
            self.accept()
            return
        self.peer = socket.create_connection((first, int(second.removeprefix("tls:"))), PATIENCE)
        if second.startswith("tls:"):
            self.context = ssl.create_default_context()
            self.context.verify_flags |= ssl.VERIFY_X509_STRICT
            self.secure(server_hostname=first)

    def secure(self, **options):
        self.context.options &= ~ssl.OP_IGNORE_UNEXPECTED_EOF
        self.peer = self.context.wrap_socket(self.peer, suppress_ragged_eofs=False, **options)

    def accept(self):
        self.peer, _ = self.listener.accept()
        self.peer.settimeout(PATIENCE)
        self.is_new = True

    def hear(self):
        if self.is_new:
            self.is_new = False
            if self.peer.recv(1, socket.MSG_PEEK) == b"\x16":
                self.secure(server_side=True)
        piece = self.peer.recv(1 << 16)
        sys.stdout.buffer.write(piece)
        return piece

    def send(self, text):
        self.peer.sendall(text)

    def drip(self, text):
        self.peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for byte in text:
            self.peer.sendall(bytes([byte]))
            time.sleep(0.001)

    def pour(self, count):
        self.peer.sendall(b"x" * int(count))

    def await_(self, text):
        while text not in self.unmatched:
            piece = self.hear()
            if not piece:
                sys.exit(f"it ended before {text!r}")
            self.unmatched += piece
        self.unmatched = self.unmatched.partition(text)[2]

    def drain(self):
        try:
            while self.hear():
                pass
            ending = b"<end>"
        except ConnectionResetError:
            ending = b"<reset>"
        except ssl.SSLError:
            ending = b"<cut>"
        sys.stdout.buffer.write(ending)

    def shut(self):
        self.peer.shutdown(socket.SHUT_WR)

    def close(self):
        if isinstance(self.peer, ssl.SSLSocket):
            self.peer.setblocking(False)
            try:
                self.peer.unwrap()
            except OSError:
                pass  # the other side's farewell is not awaited
        self.peer.close()

    def drop(self):
        self.peer.close()

    def reset(self):
        self.peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.peer.close()


def spelled_out(text):
    text = os.fsencode(text.replace("$TOKEN", os.environ.get("TOKEN", "")))
    return re.sub(rb"\\x(..)", lambda match: bytes([int(match[1], 16)]), text)


puppet = Puppet(*sys.argv[1:4])
for step in sys.argv[4:]:
    verb, space, rest = step.partition(" ")
    getattr(puppet, "await_" if verb == "await" else verb)(*([spelled_out(rest)] if space else []))
