#include "broker/policy/guard_reader.h"

#include "broker/policy/keys.h"
#include "broker/policy/remote_reader.h"
#include "broker/policy/settings_reader.h"

namespace gatehouse::policy {
namespace {

/// People paste the base, with or without a slash, or the whole endpoint.
std::string baseOfEndpoint(std::string_view url) {
    for (const std::string_view ending : {"/", "/chat/completions"})
        if (url.ends_with(ending)) url.remove_suffix(ending.size());
    return std::string(url);
}

Result<GuardModel> readModel(const Value& table) {
    TRY(checkKeys(table, Section::Model));
    const Value* url = table.find("url");
    const Value* name = table.find("name");
    if (!url || !name)
        return table.at.error(
            R"("model" needs both, as in {{ url = "http://127.0.0.1:8080/v1", name = "llama-guard" }})");
    TRY(hostOfUrl(*url));
    const auto modelName = TRY(name->text());
    GuardModel model{.url = baseOfEndpoint(url->written), .name = modelName};
    if (const Value* bearer = table.find("bearer")) model.bearer = TRY(readStoredSecret(*bearer));
    if (const Value* timeout = table.find("timeout")) {
        model.timeout = TRY(readDuration(*timeout));
        if (model.timeout == Duration::zero())
            return timeout->at.error(R"(no model could answer in that time; write "10s" or the like)");
    }
    return model;
}

} // namespace

Result<std::optional<GuardModel>> readGuard(const Value& guard) {
    TRY(checkKeys(guard, Section::Guard));
    const Value* model = guard.find("model");
    if (!model) return std::nullopt;
    return TRY(readModel(*model));
}

} // namespace gatehouse::policy
