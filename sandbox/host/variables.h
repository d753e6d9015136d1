#pragma once

#include "sandbox/os/error.h"

// The names of variables that mean something in every sandbox, parted by spaces.
namespace gatehouse::sandbox {

// These are passed in from the caller.
// CARGO_HOME, GOPATH and other homes of caches are left out: the tools then use the private HOME.
constexpr std::string_view kHarmlessVariables =
    "LANG LANGUAGE LC_ALL LC_ADDRESS LC_COLLATE LC_CTYPE LC_IDENTIFICATION LC_MEASUREMENT LC_MESSAGES "
    "LC_MONETARY LC_NAME LC_NUMERIC LC_PAPER LC_TELEPHONE LC_TIME LOCALE_ARCHIVE TZ TZDIR TERM COLORTERM "
    "NO_COLOR GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL JAVA_HOME MAVEN_HOME "
    "GRADLE_HOME GOROOT DOTNET_ROOT CUDA_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN VIRTUAL_ENV CONDA_PREFIX "
    "CONDA_DEFAULT_ENV PYENV_ROOT PYENV_VERSION RBENV_ROOT RBENV_VERSION NODENV_ROOT NODENV_VERSION "
    "VOLTA_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR UV_PYTHON_INSTALL_DIR HOMEBREW_PREFIX HOMEBREW_CELLAR "
    "HOMEBREW_REPOSITORY";

// Gatehouse sets these, or the shell, the loader and most programs act on them.
constexpr std::string_view kSteeringVariables =
    "PATH HOME USER LOGNAME SHELL GATEHOUSE_SANDBOX GATEHOUSE_HOME SSH_AUTH_SOCK GIT_CONFIG_SYSTEM "
    "GIT_OPTIONAL_LOCKS GIT_DISCOVERY_ACROSS_FILESYSTEM NPM_CONFIG_GLOBALCONFIG MISE_TRUSTED_CONFIG_PATHS "
    "SSL_CERT_FILE SSL_CERT_DIR CURL_CA_BUNDLE GIT_SSL_CAINFO REQUESTS_CA_BUNDLE PIP_CERT CARGO_HTTP_CAINFO "
    "CONDA_SSL_VERIFY AWS_CA_BUNDLE NIX_SSL_CERT_FILE HTTPLIB2_CA_CERTS HEX_CACERTS_PATH NODE_EXTRA_CA_CERTS "
    "DENO_CERT SYSTEM_WGETRC JAVA_TOOL_OPTIONS _ PWD OLDPWD SHLVL IFS ENV BASH_ENV TMPDIR LD_PRELOAD "
    "LD_LIBRARY_PATH LD_AUDIT XDG_CONFIG_HOME XDG_CACHE_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_RUNTIME_DIR "
    "HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy";

/// Whether a secret's placeholder under this name would break the programs in a sandbox.
inline bool isNeededInSandbox(std::string_view variable) {
    return fmt::format(" {} {} ", kHarmlessVariables, kSteeringVariables)
        .contains(fmt::format(" {} ", variable));
}

/// For a new secret. One that was stored under such a name must still be listed and removed.
inline Result<> checkFreeForSecret(std::string_view name) {
    if (!isNeededInSandbox(name)) return {};
    return badInput("programs in a sandbox need the variable {}, which a secret of that name would replace; "
                    "choose another name, such as API_TOKEN",
                    name);
}

} // namespace gatehouse::sandbox
