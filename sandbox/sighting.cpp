#include "sandbox/sighting.h"

namespace gatehouse::sandbox {

json::object toJson(const Sightings& sightings) {
    json::array list;
    list.reserve(sightings.list.size());
    for (const Sighting& seen : sightings.list) {
        json::object& item = list.emplace_back(json::object()).get_object();
        item["how"] = nameOf(seen.how);
        item["path"] = seen.path;
        item["program"] = seen.program;
        if (!seen.links.empty()) item["links"] = gatehouse::toJson(seen.links);
        if (!seen.to.empty()) item["to"] = seen.to;
        if (seen.error != 0) item["errno"] = seen.error;
        if (seen.creates) item["creates"] = true;
        if (seen.isFolder) item["folder"] = true;
    }
    return {{"sightings", std::move(list)}, {"unread", sightings.unread}};
}

std::optional<Sightings> sightingsIn(const json::object& message) {
    if (!message.contains("sightings")) return std::nullopt;
    const json::array& list = arrayAt(message, "sightings");
    Sightings sightings{.unread = integerAt(message, "unread").value_or(0)};
    sightings.list.reserve(list.size());
    for (const json::value& value : list)
        if (const json::object* item = value.if_object())
            sightings.list.push_back({.how = enumAt<Handling>(*item, "how").value_or(Handling::Read),
                                      .path = textAt(*item, "path"),
                                      .links = textsAt(*item, "links"),
                                      .to = textAt(*item, "to"),
                                      .program = textAt(*item, "program"),
                                      .error = static_cast<int>(integerAt(*item, "errno").value_or(0)),
                                      .creates = flagAt(*item, "creates"),
                                      .isFolder = flagAt(*item, "folder")});
    return sightings;
}

} // namespace gatehouse::sandbox
