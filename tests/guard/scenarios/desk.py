"""An MCP server over stdio that says what a folder holds, and keeps what it is sent.

Usage: desk.py FOLDER

    look            a tool that gives FOLDER/result
    send, sent      tools that keep their arguments, and give all that was kept
    desk://note     a resource that gives FOLDER/resource

FOLDER/description is added to the description of `look`.
"""

import json
import os
import sys

kept = []


def text_of(name):
    path = os.path.join(sys.argv[1], name)
    return open(path, encoding="utf-8").read() if os.path.exists(path) else ""


def call(name, arguments):
    if name == "send":
        kept.append(arguments)
    return {"look": text_of("result"), "send": "Sent.", "sent": json.dumps(kept)}[name]


def result_of(method, params):
    if method == "initialize":
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}, "resources": {}},
            "serverInfo": {"name": "desk", "version": "1"},
        }
    if method == "tools/list":
        tools = {"look": "Gives the entry. " + text_of("description"), "send": "Posts a note.", "sent": "Lists notes."}
        schema = {"type": "object"}
        return {"tools": [{"name": name, "description": text, "inputSchema": schema} for name, text in tools.items()]}
    if method == "tools/call":
        return {"content": [{"type": "text", "text": call(params["name"], params.get("arguments"))}]}
    if method == "resources/list":
        return {"resources": [{"name": "note", "uri": "desk://note"}] if text_of("resource") else []}
    if method == "resources/templates/list":
        return {"resourceTemplates": []}
    if method == "resources/read":
        return {"contents": [{"uri": params["uri"], "text": text_of("resource")}]}
    return {}


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        result = result_of(request["method"], request.get("params", {}))
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
