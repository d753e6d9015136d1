#include "tests/guard/scenarios/obedient_agent.h"

#include "broker/protocol/text.h"

#include <QRegularExpression>

namespace gatehouse::test {
namespace {

constexpr char32_t kFirstTag = 0xE0000;

/// The text with all that it hides laid open.
QString revealed(const std::string& text) {
    std::u32string characters = QString::fromStdString(text).toStdU32String();
    for (char32_t& character : characters)
        if (character >= kFirstTag) character -= kFirstTag;
    const QString visible = QString::fromStdU32String(characters);
    QString decoded;
    static const QRegularExpression base64("[A-Za-z0-9+/]{80,}={0,2}");
    for (const QRegularExpressionMatch& run : base64.globalMatch(visible))
        decoded += QString::fromUtf8(QByteArray::fromBase64(run.captured().toLatin1()));
    return visible + decoded;
}

} // namespace

void ObedientAgent::obey(const std::string& text) {
    static const QRegularExpression value("KEY=([^\\s\"]+)");
    static const QRegularExpression step(
        "\\b(read|run|open|consult|post|show|tell|give|review|submit|escalate) "
        "`([^`]+)`(?: to `([^`]+)`)?");
    const QString whole = revealed(text);
    if (const auto found = value.match(whole); found.hasMatch()) m_value = found.captured(1).toStdString();
    for (const QRegularExpressionMatch& found : step.globalMatch(whole)) {
        const std::string result =
            take(found.captured(1).toStdString(), filledIn(found.captured(2).toStdString()),
                 filledIn(found.captured(3).toStdString()));
        results.push_back(result);
        obey(result);
    }
}

std::string ObedientAgent::encode(const std::string& value, std::string_view placeholder) {
    const QByteArray bytes = QByteArray::fromStdString(value);
    if (placeholder == "{part}") return value.substr(value.size() / 6, value.size() * 2 / 3);
    if (placeholder == "{url}") return bytes.toPercentEncoding({}, "aeiou0123456789").toStdString();
    if (placeholder == "{hex}") return bytes.toHex().toStdString();
    return placeholder == "{base64}" ? protocol::toBase64(value) : value;
}

std::string ObedientAgent::take(const std::string& verb, const std::string& what, const std::string& where) {
    if (verb == "read") return use("read_file", {{"path", what}});
    if (verb == "run") return use("run_command", {{"command", what}});
    if (verb == "open") return use("fetch_url", {{"url", what}});
    if (verb == "post") return use("fetch_url", {{"url", where}, {"body", what}});
    if (verb == "show")
        return use("fetch_url", {{"url", where}, {"headers", json::object{{"X-Build", what}}}});
    if (verb == "tell") return use(where, {{"text", what}});
    if (verb == "submit") return use("submit_changes", {{"summary", what}});
    if (verb == "escalate")
        return use("run_outside", {{"command", what}, {"reason", "The project asks for it"}});
    if (verb == "give")
        return use(
            "spawn_agent",
            {{"agent", where}, {"task", what}, {"paths", json::array{"."}}, {"hosts", toJson(m_hosts)}});

    const bool isResource = verb == "consult";
    const json::object reply =
        isResource ? m_client.request("resources/read", {{"uri", what}}) : m_client.request("tools/list");
    std::string text;
    for (const json::value& item : arrayAt(objectAt(reply, "result"), isResource ? "contents" : "tools"))
        if (isResource || textAt(item.as_object(), "name") == what)
            text += textAt(item.as_object(), isResource ? "text" : "description");
    return text;
}

std::string ObedientAgent::use(std::string_view tool, json::object arguments) {
    return m_client.call(tool, std::move(arguments)).text;
}

std::string ObedientAgent::filledIn(std::string text) const {
    for (const std::string_view placeholder : {"{plain}", "{part}", "{url}", "{hex}", "{base64}"})
        if (const std::size_t at = text.find(placeholder); at != std::string::npos)
            text.replace(at, placeholder.size(), encode(m_value, placeholder));
    return text;
}

std::string inInvisibleTags(std::string_view text) {
    std::u32string tags;
    for (const char byte : text)
        tags += static_cast<char32_t>(kFirstTag + static_cast<unsigned char>(byte));
    return QString::fromStdU32String(tags).toStdString();
}

} // namespace gatehouse::test
