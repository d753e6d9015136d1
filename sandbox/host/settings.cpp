#include "sandbox/host/settings.h"

#include "sandbox/host/probe.h"
#include "sandbox/os/paths.h"

namespace gatehouse::sandbox {

std::string host::withoutUrlSecrets(std::string_view text) {
    constexpr std::string_view kAfterScheme = "://";
    std::string clean;
    for (std::size_t at = text.find(kAfterScheme); at != std::string_view::npos;
         at = text.find(kAfterScheme)) {
        clean += text.substr(0, at + kAfterScheme.size());
        text.remove_prefix(at + kAfterScheme.size());
        std::string_view address = text.substr(0, text.find_first_of(" \t\n"));
        text.remove_prefix(address.size());
        // People leave slashes in passwords unescaped, so any "@" ends one, except npm's "/@scope".
        for (std::size_t sign = address.size(); sign-- > 0;) {
            if (address[sign] != '@' ||
                (sign > 0 && address[sign - 1] == '/' && !address.substr(0, sign).contains(':')))
                continue;
            address.remove_prefix(sign + 1);
            break;
        }
        clean += address.substr(0, address.find('?'));
    }
    return clean.append(text);
}

GeneratedFiles toolSettings(const Environment& caller, const std::string& home,
                            const std::string& workspace) {
    const host::SettingsSource source{
        caller, home, host::pathVariable(caller, "XDG_CONFIG_HOME", joinPath(home, ".config")), workspace};
    GeneratedFiles files = host::gitSettings(source);
    files["/etc/npmrc"] = host::npmSettings(source);
    files["/etc/pip.conf"] = host::pipSettings(source);
    files["/.cargo/config.toml"] = host::cargoSettings(source); // cargo looks in every folder above its own
    files["/etc/mise/config.toml"] = host::miseSettings(source);
    std::erase_if(files, [](const auto& file) { return file.second.empty(); });
    return files;
}

} // namespace gatehouse::sandbox
