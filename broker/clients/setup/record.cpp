#include "broker/clients/setup/record.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::setup {
namespace {

constexpr std::int64_t kRecordFormat = 1;
constexpr std::size_t kLargestRecord = std::size_t{1} << 30;

json::object stepAsJson(const Step& step) {
    json::object object{{"kind", nameOf(step.kind)},
                        {"purpose", step.purpose},
                        {"keys", toJson(step.keys)},
                        {"depth_found", step.depthFound}};
    object["value"] = step.value;
    if (step.previous) {
        object["previous"] = step.previous->value;
        object["source"] = step.previous->source;
    }
    return object;
}

json::object historyAsJson(const History& history) {
    json::object object{{"syntax", nameOf(history.syntax)}, {"blank", history.blank}};
    if (history.before) object["before"] = *history.before;
    if (history.after) object["after"] = *history.after;
    json::array& steps = object["steps"].emplace_array();
    for (const Step& step : history.steps)
        steps.push_back(stepAsJson(step));
    return object;
}

std::optional<Step> stepFrom(const json::object& object) {
    const auto kind = enumAt<Step::Kind>(object, "kind");
    const auto depth = integerAt(object, "depth_found");
    if (!kind || !depth || !object.contains("value")) return std::nullopt;
    Step step{.kind = *kind,
              .purpose = textAt(object, "purpose"),
              .keys = textsAt(object, "keys"),
              .value = object.at("value"),
              .depthFound = static_cast<std::size_t>(*depth)};
    if (const json::value* previous = object.if_contains("previous"))
        step.previous = Clipping{*previous, textAt(object, "source")};
    if (step.keys.empty() || (step.kind == Step::Kind::Take && !step.previous)) return std::nullopt;
    return step;
}

std::optional<History> historyFrom(const json::object& object) {
    const auto syntax = enumAt<Syntax>(object, "syntax");
    if (!syntax) return std::nullopt;
    History history{.syntax = *syntax, .blank = textAt(object, "blank")};
    if (object.contains("before")) history.before = textAt(object, "before");
    if (object.contains("after")) history.after = textAt(object, "after");
    for (const json::value& each : arrayAt(object, "steps")) {
        auto step = each.is_object() ? stepFrom(each.get_object()) : std::nullopt;
        if (!step) return std::nullopt;
        history.steps.push_back(std::move(*step));
    }
    return history;
}

} // namespace

Result<Record> loadRecord(const std::string& path) {
    const auto text = readFile(path, kLargestRecord);
    if (!text) return text.error().code == ENOENT ? Result<Record>() : Failure(text.error());
    const json::object object = parseObject(*text).value_or(json::object());
    const std::int64_t format = integerAt(object, "version").value_or(0);
    if (format > kRecordFormat)
        return badInput("{} has version {}, and this Gatehouse reads version {}; install a newer Gatehouse",
                        path, format, kRecordFormat);
    Failure damaged =
        fail("{} is damaged; move it away, and take Gatehouse out of the client's settings by hand", path);
    if (format < 1) return damaged;

    const std::vector<std::string> folders = textsAt(object, "folders");
    const std::vector<std::string> secrets = textsAt(object, "secrets");
    Record record{.hooked = flagAt(object, "hooked"),
                  .folders = {folders.begin(), folders.end()},
                  .secrets = {secrets.begin(), secrets.end()}};
    const json::object& files = objectAt(object, "files");
    for (const auto& file : files) {
        auto history = historyFrom(objectAt(files, file.key()));
        if (!history) return damaged;
        record.files.emplace(file.key(), std::move(*history));
    }
    return record;
}

Result<> saveRecord(const std::string& path, const Record& record) {
    if (record.files.empty() && record.secrets.empty()) return removeTree(path);
    json::object object{{"version", kRecordFormat},
                        {"hooked", record.hooked},
                        {"folders", json::array(record.folders.begin(), record.folders.end())},
                        {"secrets", json::array(record.secrets.begin(), record.secrets.end())}};
    json::object& files = object["files"].emplace_object();
    for (const auto& [name, history] : record.files)
        files[name] = historyAsJson(history);
    TRY(makePrivateFolders(parentOf(path)));
    return replaceFile(path, json::serialize(object));
}

} // namespace gatehouse::setup
