#include "sandbox/host/probe.h"
#include "sandbox/host/settings.h"
#include "sandbox/os/paths.h"

#include <toml++/toml.h>

#include <sstream>

namespace gatehouse::sandbox::host {
namespace {

// No wrapper, runner or target-dir: those name places that the sandbox does not have.
constexpr std::string_view kCargoKeys =
    "alias.* build.jobs build.incremental build.target build.rustflags build.rustdocflags cargo-new.vcs "
    "net.offline net.retry net.git-fetch-with-cli profile.* resolver.* term.* target.*.linker "
    "target.*.rustflags registry.default registries.*.index registries.*.protocol source.*.registry "
    "source.*.replace-with";

constexpr std::string_view kMiseKeys = "tools.*";
constexpr std::string_view kMiseOptionsLeftOut = "tools.*.install_env.* tools.*.*token*";

void removeUrlSecrets(toml::node& node) {
    if (auto* text = node.as_string()) text->get() = withoutUrlSecrets(text->get());
    if (auto* array = node.as_array())
        for (toml::node& item : *array)
            removeUrlSecrets(item);
    if (auto* table = node.as_table())
        for (auto&& entry : *table)
            removeUrlSecrets(entry.second);
}

struct KeyFilter {
    std::string_view kept;
    std::string_view except;
};

void keepOnly(toml::table& table, const KeyFilter& filter, const std::string& above) {
    for (auto entry = table.begin(); entry != table.end();) {
        const std::string key = above + std::string(entry->first.str());
        toml::table* inner = entry->second.as_table();
        if (inner) keepOnly(*inner, filter, key + ".");
        if (inner ? inner->empty() : !matchesAny(key, filter.kept) || matchesAny(key, filter.except))
            entry = table.erase(entry);
        else
            ++entry;
    }
}

toml::table filteredToml(const std::string& path, const KeyFilter& filter) {
    try {
        toml::table table = toml::parse(settingsText(path));
        keepOnly(table, filter, "");
        removeUrlSecrets(table);
        return table;
    } catch (const toml::parse_error&) {
        return {}; // The tool itself reports its broken file, outside the sandbox.
    }
}

std::string tomlText(const toml::table& table) {
    if (table.empty()) return {};
    std::ostringstream text;
    text << table << '\n';
    return text.str();
}

} // namespace

std::string cargoSettings(const SettingsSource& source) {
    const std::string folder = pathVariable(source.caller, "CARGO_HOME", joinPath(source.home, ".cargo"));
    const std::string older = joinPath(folder, "config");
    return tomlText(filteredToml(exists(older) ? older : older + ".toml", {.kept = kCargoKeys}));
}

std::string miseSettings(const SettingsSource& source) {
    return tomlText(
        filteredToml(joinPath(source.configHome, "mise/config.toml"), {kMiseKeys, kMiseOptionsLeftOut}));
}

} // namespace gatehouse::sandbox::host
