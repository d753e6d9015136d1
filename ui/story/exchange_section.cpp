#include "ui/story/exchange_section.h"

#include "broker/protocol/text.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/story/binary_part.h"

#include <ranges>

namespace gatehouse::ui {
namespace {

/// Directory entries or search matches: a line for each, and a tab between its values.
std::string tableOf(const json::array& records) {
    std::string lines;
    for (const json::value& record : records) {
        if (!record.is_object()) continue;
        for (const auto& [key, value] : record.get_object())
            lines += protocol::printable(StoryColumn::textOfValue(value)) + '\t';
        if (!record.get_object().empty()) lines.back() = '\n';
    }
    return lines;
}

} // namespace

void ExchangeSection::addInput() {
    m_column.addHeading(tr("Input"));
    if (m_story.first().type() != audit::EventType::CallStarted)
        return m_column.addNote(tr("The start of this call is not among these events."));
    if (!m_column.isReadable(m_story.call.input)) return;
    addArguments();
    const auto meta = m_story.payloads.find("meta");
    if (meta == m_story.payloads.end()) return;
    m_column.addHeading(tr("Sent with it as _meta"));
    if (m_column.isReadable(meta->second))
        m_column.addOutline(parseObject(meta->second.bytes).value_or(json::object()));
}

void ExchangeSection::addArguments() {
    const audit::CallStory& call = m_story.call;
    const audit::Content& input = call.input;
    auto arguments = parseObject(input.bytes);
    if (!arguments) return m_column.addText(tr("Input"), input.bytes);
    if (arguments->empty()) return m_column.addNote(tr("No arguments."));
    if (call.summary.goesToServer()) return m_column.addOutline(*arguments);
    if (const std::string command = textAt(*arguments, "command"); !command.empty()) {
        m_column.addText(tr("Command"), command);
        arguments->erase("command");
        // For `gatehouse run` these are the command's words again.
        if (call.summary.tool == "run" && command == protocol::shellLine(textsAt(*arguments, "arguments")))
            arguments->erase("arguments");
    }
    m_column.addFields(*arguments);
}

void ExchangeSection::addMessages() {
    if (m_story.call.relayed == 0) return;
    m_column.addHeading(tr("Messages relayed"));
    for (const audit::Event& event : m_story.call.events) {
        if (event.type() != audit::EventType::CallRelayed) continue;
        const QString method = Words::line(textAt(event.fields, "method"));
        const bool isFromClient = textAt(event.fields, "from") == "client";
        m_column.add(new Label(fill(isFromClient ? tr("%1 · from the client") : tr("%1 · from the server"),
                                    {strong(method)}, Tone::Muted)));
        if (const auto message = m_story.messages.find(event.seq); message != m_story.messages.end())
            m_column.addOutline(audit::gistOfRelayed(message->second));
    }
    if (m_story.call.relayed <= audit::kRelayedWithoutFlow) return;
    if (m_story.isOfBundle) return m_column.addNoteOfMore();
    m_column.addNote(tr("There are %1. “gatehouse log --call %2” prints them all.")
                         .arg(Words::number(m_story.call.relayed), Words::line(m_story.call.summary.id)));
}

void ExchangeSection::addOutput() {
    const audit::CallStory& call = m_story.call;
    const audit::CallSummary& summary = call.summary;
    addStream(tr("Standard input"), call.standardInput);
    if ((summary.waiting && summary.awaited.empty()) || summary.outcome == Outcome::Refused) return;

    m_column.addHeading(summary.exitCode ? tr("Output · exit code %1").arg(*summary.exitCode) : tr("Output"));
    const int emptyCount = m_column.partCount();
    // The streams went with it, and one note is enough.
    if (call.output.erasedBy || (call.output.state == audit::PayloadState::Locked))
        return m_column.addNote(m_column.absenceOf(call.output),
                                call.output.erasedBy || m_story.isOfBundle ? Tone::Muted : Tone::Caution);
    addStream({}, call.standardOutput); // first, since it has no name of its own
    const json::object facts = parseObject(call.output.bytes).value_or(json::object());
    if (!m_column.isReadable(call.output)) {
        // That has said why.
    } else if (summary.goesToServer()) {
        addServerResult(facts);
    } else if (facts.contains("response") && summary.started.entrance() == audit::Entrance::Hook) {
        addResponse(facts.at("response"));
    } else {
        json::object rest;
        for (const auto& [key, value] : facts)
            if (key != "call" && key != "exit_code" && value != false && !value.is_null()) rest[key] = value;
        for (const std::string_view list : {"entries", "matches"})
            if (!arrayAt(facts, list).empty()) rest[list] = tableOf(arrayAt(facts, list));
        m_column.addFields(rest);
    }
    addStream(tr("Standard error"), call.standardError);
    if (m_column.partCount() == emptyCount)
        m_column.addNote(summary.outcome      ? tr("None.")
                         : m_story.isOfBundle ? tr("The end of this call is not among these events.")
                                              : tr("None recorded yet."));
}

void ExchangeSection::addServerResult(json::object output) {
    auto result = audit::ServerResult::from(std::move(output));
    if (!result.error.empty()) m_column.addNote(tr("The server answered with an error."), Tone::Bad);
    if (flagAt(result.rest, "isError"))
        m_column.addNote(tr("The server says that the call failed."), Tone::Bad);
    m_column.addOutline(result.error);
    for (audit::ServerResult::Part& part : result.parts | std::views::take(StoryColumn::kMostItems)) {
        if (!part.source.empty()) m_column.addNote(Words::line(part.source));
        if (part.mimeType)
            m_column.add(new BinaryPart(part));
        else
            m_column.addText(tr("Output"), std::move(part.bytes));
    }
    if (result.parts.size() > StoryColumn::kMostItems) m_column.addNoteOfMore();
    if (!result.structured.empty()) m_column.addHeading(tr("Structured result"));
    m_column.addOutline(result.structured);
    result.rest.erase("isError");
    m_column.addOutline(result.rest);
}

void ExchangeSection::addResponse(const json::value& response) {
    if (response.is_null()) return;
    if (!response.is_object()) return m_column.addText(tr("Output"), StoryColumn::textOfValue(response));
    json::object telling;
    for (const auto& [key, value] : response.get_object())
        if (value != false && value != "" && !value.is_null()) telling[key] = value;
    m_column.addOutline(telling);
}

void ExchangeSection::addStream(const QString& name, const audit::Content& stream) {
    if (stream.size == 0) return;
    if (!name.isEmpty()) m_column.addHeading(name);
    if (!m_column.isReadable(stream)) return;
    m_column.addText(name.isEmpty() ? tr("Output") : name, stream.bytes);
    if (stream.isWhole()) return;
    if (m_story.isOfBundle) return m_column.addNoteOfMore();
    m_column.addNote(tr("That is the start of %1. “gatehouse show %2” prints it all.")
                         .arg(Words::size(stream.size), Words::line(m_story.call.summary.id)));
}

} // namespace gatehouse::ui
