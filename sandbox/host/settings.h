#pragma once

#include "sandbox/host/host.h"

// Each tool's settings, cut down to an allow-list of keys.
namespace gatehouse::sandbox::host {

struct SettingsSource {
    const Environment& caller;
    std::string home;
    std::string configHome;
    std::string workspace;
};

GeneratedFiles gitSettings(const SettingsSource& source);
std::string npmSettings(const SettingsSource& source);
std::string pipSettings(const SettingsSource& source);
std::string cargoSettings(const SettingsSource& source);
std::string miseSettings(const SettingsSource& source);

/// `text` with the user, password and query taken out of each URL in it. The address itself stays,
/// since without it a tool would take a private package's name to the public registry.
std::string withoutUrlSecrets(std::string_view text);

} // namespace gatehouse::sandbox::host
