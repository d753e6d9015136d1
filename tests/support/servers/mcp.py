"""An MCP server over stdio that does as it is told.

Usage: mcp.py [SETTINGS], where SETTINGS is a JSON object, or a file that holds one:

    tools       more tools, as MCP lists them; each echoes its arguments
    scheme      of its resources: SCHEME://one, SCHEME://two and SCHEME://item/{id}
    page        how many items a page of a list has
    empty       the cursor of the second page is "", or with "last" that of the last page
    stateless   it has only revision 2026-07-28
    start       steps to take before it reads anything

The tool `echo` gives its arguments back. The tool `act` takes `steps`, a list of [NAME, ARGUMENT...] that
name methods of Steps, and gives what each came to, as JSON in its text.
"""

import json
import os
import queue
import sys
import threading
import time

RESERVED = "io.modelcontextprotocol/"
OBJECT = {"type": "object"}

given = sys.argv[1] if len(sys.argv) > 1 else "{}"
settings = json.loads(given if given.startswith("{") else open(given).read())
scheme = settings.get("scheme", "demo")
lists = {
    "tools": [
        {"name": "echo", "description": "Echoes.", "inputSchema": OBJECT, "annotations": {"readOnlyHint": True}},
        {"name": "act", "description": "Takes steps.", "inputSchema": OBJECT},
        *settings.get("tools", []),
    ],
    "prompts": [{"name": "greet", "arguments": [{"name": "who"}]}],
    "resources": [{"name": name, "uri": f"{scheme}://{name}"} for name in ("one", "two")],
    "resourceTemplates": [{"name": "item", "uriTemplate": scheme + "://item/{id}"}],
}
LIST_METHODS = {
    "tools/list": "tools",
    "prompts/list": "prompts",
    "resources/list": "resources",
    "resources/templates/list": "resourceTemplates",
}
CAPABILITIES = {
    "tools": {"listChanged": True},
    "prompts": {"listChanged": True},
    "resources": {"listChanged": True, "subscribe": True},
    "completions": {},
    "logging": {},
}

heard = []
questions = {}
writing = threading.Lock()


def write(text):
    with writing:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()


def send(**message):
    write(json.dumps({"jsonrpc": "2.0", **message}) + "\n")


class Answer(Exception):
    """Ends a request with these fields of a response, or with no response."""

    def __init__(self, **fields):
        self.fields = fields


class Steps:
    def __init__(self, request):
        self.id = request.get("id")
        self.params = request.get("params", {})

    def take(self, steps):
        return [getattr(self, name)(*arguments) for name, *arguments in steps]

    def exit(self, status):
        os._exit(status)

    def sleep(self, seconds):
        time.sleep(seconds)

    def freeze(self):
        """From now on it says nothing."""
        writing.acquire()
        threading.Event().wait()

    def ignore(self):
        raise Answer()

    def result(self, result):
        raise Answer(result=result)

    def error(self, error):
        raise Answer(error=error)

    def big(self, size):
        raise Answer(result={"content": [{"type": "text", "text": "x" * size}]})

    def stdout(self, text, times=1):
        write(text.replace("$ID", json.dumps(self.id)) * times)

    def stderr(self, text):
        print(os.path.expandvars(text), file=sys.stderr, flush=True)

    def flood(self, stream, text):
        while True:
            os.write(stream, text.encode() * 1000)

    def notify(self, method, params=None):
        send(method=method, params=params or {})

    def progress(self, progress, total):
        token = self.params["_meta"]["progressToken"]
        self.notify("notifications/progress", {"progressToken": token, "progress": progress, "total": total})

    def ask(self, method, params=None):
        """Gives the client's response."""
        if settings.get("stateless"):
            if self.params.get("requestState") == "asked":
                return {"result": self.params["inputResponses"]["q"]}
            asked = {"q": {"method": method, "params": params or {}}}
            raise Answer(result={"resultType": "input_required", "inputRequests": asked, "requestState": "asked"})
        name = f"q{len(questions)}"
        questions[name] = queue.Queue()
        send(id=name, method=method, params=params or {})
        return questions[name].get()

    def offer(self, field, item):
        """Adds to a list, or replaces the item of that name. It tells nobody."""
        lists[field] = [other for other in lists[field] if other["name"] != item["name"]] + [item]

    def heard(self, method):
        """The params of each such message so far."""
        return [message.get("params", {}) for message in heard if message.get("method") == method]

    def env(self, name):
        return os.environ.get(name)

    def length(self, name):
        return len(os.environ.get(name, ""))

    def cwd(self):
        return os.getcwd()

    def read(self, path):
        try:
            return open(os.path.expanduser(path)).read()
        except OSError:
            return None

    def write(self, path, text):
        try:
            with open(os.path.expanduser(path), "a") as file:
                file.write(text)
            return True
        except OSError:
            return False

    def fetch(self, url):
        import urllib.request

        try:
            return urllib.request.urlopen(url).read().decode()
        except OSError:
            return None


def text_result(value):
    return {"content": [{"type": "text", "text": json.dumps(value)}]}


def page_of(field, cursor):
    size, empty = settings.get("page", 1000), settings.get("empty")
    start = size if cursor == "" and empty is True else int(cursor or 0)
    end = start + size
    page = {field: lists[field][start:end]}
    if end < len(lists[field]):
        page["nextCursor"] = "" if start == 0 and empty is True else str(end)
    elif empty == "last":
        page["nextCursor"] = ""
    return page


def result_of(request):
    method, params = request["method"], request.get("params", {})
    stateless = settings.get("stateless")
    if stateless and RESERVED + "protocolVersion" not in params.get("_meta", {}):
        raise Answer(error={"code": -32022, "message": "unsupported", "data": {"supported": ["2026-07-28"]}})
    about = {"capabilities": CAPABILITIES, "instructions": "Do as you like."}
    if method == "initialize":
        info = {"name": "scripted", "version": "1"}
        return {**about, "protocolVersion": settings.get("revision", params["protocolVersion"]), "serverInfo": info}
    if method == "server/discover" and stateless:
        return {**about, "supportedVersions": ["2026-07-28"]}
    if method == "subscriptions/listen":
        raise Answer()
    if method in LIST_METHODS:
        return page_of(LIST_METHODS[method], params.get("cursor"))
    if method == "tools/call" and params["name"] == "act":
        return text_result(Steps(request).take(params["arguments"]["steps"]))
    if method == "tools/call":
        return text_result(params["arguments"] if params["name"] == "echo" else params["name"])
    if method == "resources/read":
        return {"contents": [{"uri": params["uri"], "text": f"from {scheme}"}]}
    if method == "prompts/get":
        text = f"{params['name']} {params['arguments']['who']} from {scheme}"
        return {"messages": [{"role": "user", "content": {"type": "text", "text": text}}]}
    if method == "completion/complete":
        return {"completion": {"values": [scheme, params["ref"].get("name", "")]}}
    if method in ("ping", "logging/setLevel", "resources/subscribe", "resources/unsubscribe"):
        return {}
    raise Answer(error={"code": -32601, "message": "no such method"})


def serve(request):
    try:
        kind = {"resultType": "complete"} if settings.get("stateless") else {}
        send(id=request["id"], result={**result_of(request), **kind})
    except Answer as answer:
        if answer.fields:
            send(id=request["id"], **answer.fields)


Steps({}).take(settings.get("start", []))
for line in sys.stdin.buffer:
    message = json.loads(line)
    heard.append(message)
    if "method" not in message:
        questions[message["id"]].put(message)
    elif message.get("params", {}).get("name") == "act":
        threading.Thread(target=serve, args=(message,), daemon=True).start()
    elif "id" in message:
        serve(message)
os._exit(0)
