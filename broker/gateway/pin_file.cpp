#include "broker/gateway/pin_file.h"

#include "broker/audit/hash.h"
#include "broker/policy/spelling.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

constexpr std::int64_t kPinsVersion = 1;
constexpr std::size_t kMaxPins = 10000;
constexpr std::size_t kLargestPinFile = 16 * 1024 * 1024;

constexpr std::string_view kPinnedKeys[] = {"name",        "title",        "description",
                                            "inputSchema", "outputSchema", "annotations"};

/// Some SDKs write null for what others leave out.
const json::value* pinnedField(const json::object& tool, std::string_view key) {
    const json::value* field = tool.if_contains(key);
    return field && !field->is_null() ? field : nullptr;
}

void writeCanonically(const json::value& value, std::string& text) {
    if (const json::object* object = value.if_object()) {
        std::map<std::string_view, const json::value*> sorted;
        for (const auto& member : *object)
            sorted[member.key()] = &member.value();
        text += '{';
        for (const auto& [key, member] : sorted) {
            text += fmt::format("{}:{}", key.size(), key);
            writeCanonically(*member, text);
        }
        text += '}';
    } else if (const json::array* array = value.if_array()) {
        text += '[';
        for (const json::value& item : *array)
            writeCanonically(item, text);
        text += ']';
    } else if (const json::string* string = value.if_string()) {
        text += fmt::format("\"{}:{}", string->size(), std::string_view(*string));
    } else {
        text += value.is_double() ? fmt::format("{:.17g}", value.get_double()) : json::serialize(value);
        text += ',';
    }
}

Result<ServerPins> readPins(const json::object& file) {
    const json::value* tools = file.if_contains("tools");
    if (integerAt(file, "version") != kPinsVersion) return fail("it has no version");
    if (!tools || !tools->is_array()) return fail("it has no list of tools");
    ServerPins pins;
    for (const json::value& item : tools->get_array()) {
        const json::object* entry = item.if_object();
        if (!entry || objectAt(*entry, "definition").empty() || textAt(*entry, "digest").empty())
            return fail("a pin lacks its definition or its digest");
        const json::object& definition = objectAt(*entry, "definition");
        pins[textAt(definition, "name")] = {definition, textAt(*entry, "digest"), textsAt(*entry, "alerted")};
    }
    return pins;
}

} // namespace

json::object pinnedPartOf(const json::object& tool) {
    json::object part;
    for (const std::string_view key : kPinnedKeys)
        if (const json::value* field = pinnedField(tool, key)) part[key] = *field;
    return part;
}

bool hasSamePinnedPart(const json::object& left, const json::object& right) {
    return std::ranges::all_of(kPinnedKeys, [&](std::string_view key) {
        const json::value* one = pinnedField(left, key);
        const json::value* other = pinnedField(right, key);
        return one && other ? *one == *other : one == other;
    });
}

std::string digestOfTool(const json::object& tool) {
    std::string text;
    writeCanonically(pinnedPartOf(tool), text);
    return audit::toHex(audit::bytesOf(audit::sha256({text})));
}

std::string pinFileOf(std::string_view server) {
    return fmt::format("pins/{}.json", policy::asToolName(server));
}

Result<ServerPins> loadPins(const std::string& path) {
    const auto text = readFile(path, kLargestPinFile);
    if (!text && text.error().code == ENOENT) return ServerPins();
    if (!text && text.error().code != EFBIG) return Failure(text.error());
    const auto file = text ? parseObject(*text) : fail("it is too large");
    if (file && integerAt(*file, "version") > kPinsVersion)
        return fail("{} was written by a newer Gatehouse; upgrade this one", path);
    auto pins = file ? readPins(*file) : Failure(file.error());
    // Going on without them would take each changed tool for a new one.
    if (!pins)
        return fail("the pinned tools in {} are damaged ({}); move the file away to pin them as they are now",
                    path, pins.error().message);
    return pins;
}

Result<std::string> formatPins(const ServerPins& pins, const std::string& path) {
    json::array tools;
    for (const auto& [name, pin] : pins) {
        json::object entry{{"digest", pin.digest}};
        entry["definition"] = pin.definition;
        if (!pin.alerted.empty()) entry["alerted"] = toJson(pin.alerted);
        tools.push_back(std::move(entry));
    }
    json::object file{{"version", kPinsVersion}};
    file["tools"] = std::move(tools);
    std::string text = json::serialize(file) + "\n";
    if (pins.size() > kMaxPins || text.size() > kLargestPinFile)
        return fail("at most {} tools of one server, of {} MiB in all, can be pinned; move {} away to forget "
                    "those that it no longer has",
                    kMaxPins, kLargestPinFile >> 20, path);
    // The file nests a definition one level deeper than a list of tools does.
    if (const auto read = parseJson(text); !read)
        return fail("a tool cannot be pinned: {}", read.error().message);
    return text;
}

Result<> savePins(const std::string& path, std::string_view formatted) {
    TRY(makePrivateFolders(parentOf(path)));
    return replaceFile(path, formatted);
}

} // namespace gatehouse::gateway
