#pragma once

#include "tests/ui/desk.h"

#include <QBuffer>
#include <QFile>
#include <QImage>

namespace gatehouse::test {

/// A desk whose agents have the scripted server as `mail`, and which can play a hooked Claude Code.
struct ToolDesk : Desk {
    static constexpr const char* kSends = "Sends an email from your account to one recipient.";

    /// `more` goes on with the server's table. Only its tool `act` needs no yes.
    explicit ToolDesk(const std::string& more = {}) {
        const std::string script = write("home/tools/mcp.py", "");
        QFile::remove(script.c_str());
        if (!QFile::copy(SCRIPTED_SERVER, script.c_str())) must<void>(fail("cannot copy the server"));
        offerSend(kSends);
        writePolicy(fmt::format("version = 1\n[[rules]]\nid = 'acting'\ncapability = 'tool.call'\n"
                                "match = 'mail__act'\ndecision = 'allow'\n"
                                "[servers.mail]\ncommand = ['/usr/bin/python3', '-S', '{}', '{}']\n"
                                "read = ['~/tools']\n{}",
                                script, path("home/tools/mail.json"), more));
    }

    /// For sessions that start from now on.
    void offerSend(const std::string& description, const json::object& properties = {}) const {
        const json::object tool{{"name", "send_email"},
                                {"description", description},
                                {"inputSchema", {{"type", "object"}, {"properties", properties}}}};
        write("home/tools/mail.json",
              json::serialize(json::object{{"scheme", "mail"}, {"tools", json::array(1, tool)}}));
    }

    /// The arguments of `act`, for one step.
    static json::object step(const char* name, const json::value& argument) {
        json::array words;
        words.emplace_back(name);
        words.push_back(argument);
        return {{"steps", json::array(1, words)}};
    }

    /// A result with text, a picture and a structure.
    static json::object richResult() {
        QImage image(240, 60, QImage::Format_RGB32);
        image.fill(QColor(0x4a, 0x90, 0xa4));
        QBuffer png;
        image.save(&png, "png");
        return must(parseObject(fmt::format(
            R"({{"content": [{{"type": "text", "text": "2 unread <b>messages</b>\u001b"}},
                {{"type": "image", "mimeType": "image/png", "data": "{}"}}],
                "structuredContent": {{"inbox": {{"unread": 2}}}}}})",
            png.data().toBase64().toStdString())));
    }

    /// The event before a tool runs, or with a `response` the one after.
    static CommandOptions hookEvent(const Testbed& bed, const char* tool, json::object input,
                                    json::value response = {}) {
        json::object event{{"session_id", "one"},
                           {"cwd", bed.workspace()},
                           {"hook_event_name", response.is_null() ? "PreToolUse" : "PostToolUse"},
                           {"tool_name", tool},
                           {"tool_use_id", tool},
                           {"tool_input", std::move(input)}};
        if (!response.is_null()) event["tool_response"] = std::move(response);
        return {.input = json::serialize(event)};
    }

    RunningCommand startHook(const char* tool, const json::object& input) const {
        return start({"hook", "claude"}, hookEvent(*this, tool, input));
    }

    void report(const char* tool, const json::object& input, const json::object& response) const {
        gatehouse({"hook", "claude"}, hookEvent(*this, tool, input, response));
    }
};

} // namespace gatehouse::test
