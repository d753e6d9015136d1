#include "broker/policy/credential_stores.h"

#include "broker/policy/spelling.h"
#include "broker/protocol/home.h"
#include "sandbox/os/files.h"
#include "sandbox/os/names.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <set>

namespace gatehouse::policy {
namespace {

// No globs, so hiding these never costs a walk.
constexpr std::string_view kStoresInHome[] = {
    // Keys and passwords
    ".ssh", ".gnupg", ".pki", ".password-store", ".local/share/keyrings", ".local/share/kwalletd",
    ".local/share/gopass", ".local/share/python_keyring", ".config/keepassxc", ".config/1Password",
    ".config/op", ".config/Bitwarden", ".config/Bitwarden CLI", ".config/sops/age", ".vault-token",
    ".Xauthority",
    // Clouds and clusters
    ".aws", ".azure", ".kube", ".docker", ".oci", ".s3cfg", ".boto", ".config/gcloud", ".config/doctl",
    ".config/hcloud", ".config/rclone", ".config/containers/auth.json", ".terraformrc",
    ".terraform.d/credentials.tfrc.json", ".pulumi/credentials.json",
    // Forges, package registries and databases
    ".netrc", ".authinfo", ".git-credentials", ".config/git/credentials", ".cache/git/credential",
    ".git-credential-cache", ".config/gh", ".config/hub", ".config/glab-cli", ".npmrc", ".yarnrc.yml",
    ".pypirc", ".config/pypoetry/auth.toml", ".cargo/credentials", ".cargo/credentials.toml",
    ".m2/settings.xml", ".m2/settings-security.xml", ".gradle/gradle.properties", ".gem/credentials",
    ".local/share/gem/credentials", ".composer/auth.json", ".config/composer/auth.json",
    ".nuget/NuGet/NuGet.Config", ".cache/huggingface/token", ".cache/huggingface/stored_tokens", ".pgpass",
    ".my.cnf", ".mylogin.cnf",
    // Browsers and mail
    ".mozilla", ".config/mozilla", ".librewolf", ".thunderbird", ".config/google-chrome", ".config/chromium",
    ".config/BraveSoftware", ".config/microsoft-edge", ".config/vivaldi", ".config/opera", "snap/firefox",
    "snap/chromium", "snap/thunderbird", ".var/app/org.mozilla.firefox", ".var/app/org.chromium.Chromium",
    ".var/app/com.google.Chrome", ".var/app/com.brave.Browser",
    // The logins of agent clients
    ".claude/.credentials.json", ".claude.json", ".codex/auth.json", ".gemini/oauth_creds.json",
    ".gemini/.env", ".config/github-copilot", ".config/Claude", ".config/cursor/auth.json",
    ".config/Cursor/User/globalStorage", ".config/Code/User/globalStorage",
    ".local/share/opencode/auth.json"};

constexpr std::string_view kStoresOfMachine[] = {
    "/etc/shadow",
    "/etc/shadow-",
    "/etc/gshadow",
    "/etc/gshadow-",
    "/etc/security/opasswd",
    "/etc/krb5.keytab",
    "/etc/ssh/ssh_host_dsa_key",
    "/etc/ssh/ssh_host_ecdsa_key",
    "/etc/ssh/ssh_host_ed25519_key",
    "/etc/ssh/ssh_host_rsa_key",
    "/etc/ssl/private",
    "/etc/pki/tls/private",
    "/etc/apt/auth.conf",
    "/etc/apt/auth.conf.d",
    "/etc/NetworkManager/system-connections",
    "/etc/wireguard",
};

constexpr auto kClientFolders = names(".claude", ".codex", ".gemini");

/// Variables that move a part of the home folder elsewhere.
constexpr std::pair<const char*, std::string_view> kMovedBy[] = {
    {"XDG_CONFIG_HOME", ".config"},   {"XDG_DATA_HOME", ".local/share"},
    {"XDG_CACHE_HOME", ".cache"},     {"GNUPGHOME", ".gnupg"},
    {"CARGO_HOME", ".cargo"},         {"PASSWORD_STORE_DIR", ".password-store"},
    {"CLAUDE_CONFIG_DIR", ".claude"}, {"CODEX_HOME", ".codex"},
};

/// Where one process has its home folder, and the variables that move parts of it.
struct Whereabouts {
    std::vector<std::string> homes;
    Environment variables;
};

Whereabouts ownWhereabouts() {
    // A client may start us with another HOME than the account's.
    return {{protocol::userHome(), protocol::accountHome()}, currentEnvironment()};
}

/// Adds to `named` the places in the home folder, wherever they were moved to, and then all real paths.
std::vector<std::string> locate(Names placesInHome, const Whereabouts& where,
                                std::set<std::string> named = {}) {
    for (const std::string& home : where.homes)
        for (const std::string_view place : placesInHome)
            named.insert(normalPath(place, home));
    for (const auto& [variable, usual] : kMovedBy) {
        const auto moved = where.variables.find(variable);
        if (moved == where.variables.end() || !moved->second.starts_with('/')) continue;
        for (const std::string_view place : placesInHome)
            if (isWithin(place, usual)) named.insert(normalPath(relativeTo(place, usual), moved->second));
    }

    std::set<std::string> places = named;
    for (const std::string& place : named)
        places.insert(resolveLinks(place).value_or(place));
    return {places.begin(), places.end()};
}

} // namespace

std::vector<std::string> credentialStores() {
    return locate(kStoresInHome, ownWhereabouts(),
                  {std::begin(kStoresOfMachine), std::end(kStoresOfMachine)});
}

std::vector<std::string> clientFolders() {
    return locate(kClientFolders, ownWhereabouts());
}

MovedStores storesMovedBy(const Environment& caller) {
    Whereabouts other;
    std::ranges::set_difference(caller, currentEnvironment(),
                                std::inserter(other.variables, other.variables.end()));
    if (const auto home = other.variables.find("HOME");
        home != other.variables.end() && home->second.starts_with('/'))
        other.homes.push_back(home->second);
    return {locate(kStoresInHome, other), locate(kClientFolders, other)};
}

} // namespace gatehouse::policy
