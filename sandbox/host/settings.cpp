#include "sandbox/host/settings.h"

#include "sandbox/host/probe.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::sandbox {
namespace {

// pyenv wraps pip to rebuild its shims, which are read-only here, so every `pip install` would end in
// failure.
constexpr std::string_view kUnwrapPip = R"(if [[ $PYENV_BIN_PATH == */pip-rehash ]]; then
    PYENV_COMMAND_PATH=$(pyenv-which "$PYENV_COMMAND")
    PYENV_BIN_PATH=${PYENV_COMMAND_PATH%/*}
fi
)";

/// People leave slashes in passwords unescaped, so the last "@" ends one, unless it starts npm's "/@scope".
std::string_view afterUser(std::string_view address) {
    for (std::size_t sign = address.rfind('@'); sign != std::string_view::npos;
         sign = address.substr(0, sign).rfind('@')) {
        const std::string_view before = address.substr(0, sign);
        std::string_view server = before.substr(before.rfind('@') + 1);
        server = server.substr(0, server.find('/'));
        const bool isPort =
            server.find_first_not_of("0123456789", server.find(':') + 1) == std::string_view::npos;
        if (!before.ends_with('/') || (server.contains(':') && !isPort)) return address.substr(sign + 1);
    }
    return address;
}

/// kitty, Ghostty and others keep their terminfo entry where no sandbox looks, which would leave it with no
/// colours and no line editing.
GeneratedFiles terminalDescription(const host::SettingsSource& source) {
    constexpr std::size_t kLargestEntry = 32 * 1024;
    const std::string name = host::variable(source.caller, "TERM");
    if (name.empty() || name.starts_with('.') || name.contains('/')) return {};
    const std::string folders =
        fmt::format("{}:{}/.terminfo:{}:/etc/terminfo", host::variable(source.caller, "TERMINFO"),
                    source.home, host::variable(source.caller, "TERMINFO_DIRS"));
    const std::string place = fmt::format("{}/{}", name.front(), name);
    for (const std::string_view folder : host::split(folders, ':')) {
        if (!folder.starts_with('/')) continue;
        const std::string entry = readFile(joinPath(folder, place), kLargestEntry).value_or("");
        const bool isCompiled = entry.starts_with("\x1a\x01") || entry.starts_with("\x1e\x02");
        if (isCompiled) return {{"/etc/terminfo/" + place, entry}};
    }
    return {};
}

} // namespace

std::string host::withoutUrlSecrets(std::string_view text) {
    constexpr std::string_view kAfterScheme = "://";
    std::string clean;
    for (std::size_t at = text.find(kAfterScheme); at != std::string_view::npos;
         at = text.find(kAfterScheme)) {
        clean += text.substr(0, at + kAfterScheme.size());
        text.remove_prefix(at + kAfterScheme.size());
        std::string_view address = text.substr(0, text.find_first_of(" \t\r\n"));
        text.remove_prefix(address.size());
        address = afterUser(address);
        clean += address.substr(0, address.find('?'));
        const bool endsInQuote = address.ends_with('"') || address.ends_with('\'');
        if (address.contains('?') && endsInQuote) clean += address.back();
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
    files["/etc/pyenv.d/exec/unwrap-pip.bash"] = kUnwrapPip;
    files.merge(terminalDescription(source));
    std::erase_if(files, [](const auto& file) { return file.second.empty(); });
    return files;
}

} // namespace gatehouse::sandbox
