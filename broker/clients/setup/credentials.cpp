#include "broker/clients/setup/credentials.h"

#include <re2/re2.h>
#include <unistd.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::setup {
namespace {

constexpr const char* kHidden = "(hidden)";

constexpr const char* kTellingName =
    R"((?:(?i:token|secret|passw|passphrase|credential|authoriz|bearer|cookie|webhook|api.?key|)"
    R"(connection.?string|(?:\b|_)(?:key|pat|pass|pwd?|auth|dsn|session)(?:\b|_))|[a-z]Key\b))";

/// Bytes, since a settings file need not be UTF-8.
bool mentions(std::string_view text, const RE2& pattern) {
    return RE2::PartialMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

/// A path, a switch, a small number or a reference to a variable.
bool isPlainlyHarmless(std::string_view value) {
    static const RE2 kHarmless(R"(^(?:|(?i:true|false|yes|no|on|off|null)|\d{1,4}|(?:~|\.\.?)/.*|)"
                               R"((?:Bearer )?\$\{(?:env:|input:)?[\w.-]+\}|\$[A-Z_]+)$)",
                               RE2::Latin1);
    // Base64 may start with a slash too.
    return mentions(value, kHarmless) ||
           (value.starts_with('/') && ::access(std::string(value).c_str(), F_OK) == 0);
}

bool hasRandomRun(std::string_view value) {
    static const RE2 kRun(R"(([A-Za-z0-9+_]{24,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))", RE2::Latin1);
    re2::StringPiece rest(value.data(), value.size());
    for (std::string run; RE2::FindAndConsume(&rest, kRun, &run);)
        if (std::ranges::count_if(run, [](char letter) { return letter >= '0' && letter <= '9'; }) >= 3)
            return true;
    return false;
}

bool hasCredentialsShape(std::string_view value) {
    static const RE2 kKnown(R"(://[^/\s]*:[^/\s]*@|-----BEGIN|\b(?:Bearer|Basic) [^\s$]|)"
                            R"(\b(?:sk-|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AKIA|AIza|eyJ)[\w-]{8})",
                            RE2::Latin1);
    // NAME=VALUE, "NAME": "VALUE" or --NAME VALUE, within a longer text.
    static const RE2 kNamed(
        fmt::format(R"((?:{0}[\w-]*\\?["']?\s*[=:]|--[\w-]*{0}[\w-]*\s)\s*\\?["']?[^\s"'$\\/~-])",
                    kTellingName),
        RE2::Latin1);
    // A folder may be named by a hash.
    static const RE2 kPath(R"(^(?:-[\w-]+=)?/[\w.-]+/)", RE2::Latin1);
    return mentions(value, kKnown) || mentions(value, kNamed) ||
           (!mentions(value, kPath) && hasRandomRun(value));
}

bool isCredentialLiteral(const Keys& keys, std::string_view previous, std::string_view value) {
    // These hold the names of secrets or variables, or Gatehouse's own hash.
    constexpr auto kNaming = names("real_secrets", "secrets", "bearer", "env_vars", "bearer_token_env_var",
                                   "env_http_headers", "trusted_hash");
    static const RE2 kName("^(?:[A-Z][A-Z0-9_]*|sha256:[0-9a-f]+)$", RE2::Latin1);
    for (const std::string& key : keys | std::views::reverse | std::views::take(2))
        if (std::ranges::count(kNaming, key) > 0 && mentions(value, kName)) return false;
    return isCredential(keys.back(), value) || isCredentialWord(previous, value);
}

/// What stands between two values: brackets, keys and comments.
std::string withoutCommentedCredentials(std::string_view between) {
    std::string shown;
    bool isInBlock = false;
    while (!between.empty()) {
        const std::string_view line = between.substr(0, between.find_first_of("\r\n", 1));
        between.remove_prefix(line.size());
        const std::size_t mark = isInBlock ? line.find_first_not_of(" \t\r\n")
                                           : std::min({line.find("//"), line.find('#'), line.find("/*")});
        const bool hides = mark != std::string::npos && hasCredentialsShape(line.substr(mark));
        shown += hides ? fmt::format("{}(a comment, hidden)", line.substr(0, mark)) : std::string(line);
        isInBlock = (isInBlock || line.contains("/*")) && !line.contains("*/");
    }
    return shown;
}

} // namespace

bool isCredential(std::string_view name, std::string_view value) {
    static const RE2 kName(kTellingName, RE2::Latin1);
    static const RE2 kNumber(R"(^\d+$)", RE2::Latin1);
    static const RE2 kPassword(R"((?i)(?:password|passwd|(?:\b|_)(?:pass|pwd?|pin))$)", RE2::Latin1);
    static const RE2 kCount(R"((?i)tokens(?:\b|_))", RE2::Latin1);
    if (mentions(value, kNumber) && mentions(name, kPassword)) return true;
    if (mentions(value, kNumber) && mentions(name, kCount)) return false;
    return !isPlainlyHarmless(value) && (mentions(name, kName) || hasCredentialsShape(value));
}

bool isCredentialWord(std::string_view previous, std::string_view word) {
    const bool isOptionsValue =
        previous.starts_with('-') && !previous.contains('=') && !word.starts_with('-');
    return isCredential(isOptionsValue ? previous : "", word);
}

std::string withoutCredentials(const Document& document) {
    const std::string_view text = document.text();
    std::string shown;
    std::size_t copied = 0;
    std::string_view previous;
    for (const Document::Literal& literal : document.literals()) {
        const std::string_view written = text.substr(literal.start, literal.end - literal.start);
        const bool isText = written.starts_with('"') || written.starts_with('\'');
        const std::string_view value = isText ? written.substr(1, written.size() - 2) : written;
        shown += withoutCommentedCredentials(text.substr(copied, literal.start - copied));
        shown += isCredentialLiteral(literal.keys, previous, value) ? fmt::format("\"{}\"", kHidden)
                                                                    : std::string(written);
        copied = literal.end;
        previous = value;
    }
    return shown + withoutCommentedCredentials(text.substr(copied));
}

} // namespace gatehouse::setup
