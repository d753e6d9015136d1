// Serves a stdio MCP server over Streamable HTTP on loopback, with one process for each session.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

// The suite never ends a session, and uses one at a time.
const SESSIONS_KEPT = 2;

class Session {
  replies = new Map(); // the stream of each open request
  background = null; // the GET stream

  constructor([program, ...words]) {
    this.child = spawn(program, words, { stdio: ["pipe", "pipe", "ignore"] });
    createInterface({ input: this.child.stdout }).on("line", (line) => this.deliver(line));
  }

  deliver(line) {
    const { id, method } = JSON.parse(line);
    const event = `event: message\ndata: ${line}\n\n`;
    if (method) return ([...this.replies.values()].at(-1) ?? this.background)?.write(event);
    this.replies.get(id)?.end(event);
    this.replies.delete(id);
  }
}

const isLocal = (url) => URL.canParse(url) && ["127.0.0.1", "localhost"].includes(new URL(url).hostname);

// `prefix` goes before the tool and prompt names that the client sends.
export async function startBridge(command, prefix) {
  const sessions = new Map();
  const end = (id) => {
    sessions.get(id).child.kill();
    sessions.delete(id);
  };

  const server = createServer(async (request, response) => {
    const { host, origin = `http://${host}` } = request.headers;
    if (!isLocal(`http://${host}`) || !isLocal(origin)) return response.writeHead(403).end();
    const message = request.method === "POST" ? await json(request) : {};
    let id = request.headers["mcp-session-id"];
    if (message.method === "initialize") {
      if (sessions.size >= SESSIONS_KEPT) end(sessions.keys().next().value);
      sessions.set((id = randomUUID()), new Session(command));
    }
    const session = sessions.get(id);
    if (!session) return response.writeHead(404).end();
    if (request.method === "DELETE") {
      end(id);
      return response.end();
    }

    const isRequest = "method" in message && "id" in message;
    if (isRequest || request.method === "GET")
      response.writeHead(200, { "content-type": "text/event-stream", "mcp-session-id": id }).flushHeaders();
    else response.writeHead(202).end();
    if (request.method === "GET") return void (session.background = response);
    if (isRequest) session.replies.set(message.id, response);
    const named = message.params?.ref ?? message.params;
    if (named?.name) named.name = prefix + named.name;
    session.child.stdin.write(JSON.stringify(message) + "\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}/mcp`,
    close() {
      [...sessions.keys()].forEach(end);
      server.closeAllConnections();
      server.close();
    },
  };
}
