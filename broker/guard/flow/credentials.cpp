#include "broker/guard/flow/decoding.h"
#include "broker/guard/flow/values.h"

#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kShortestCredential = 8;

/// A key is random throughout, so fewer letters than of running text tell it.
constexpr std::size_t kKeyPiece = 16;

constexpr std::string_view kSecretName =
    R"((?i:passw(?:or)?d|passphrase|[_.-]pass|[_.-]pwd|secret|token|credentials?|)"
    R"((?:api|access|private|secret|signing|encryption|license|auth|master|app)[_.-]?key))";

/// Its one group is the value.
class Shape {
public:
    explicit Shape(const std::string& pattern) : m_pattern(pattern, RE2::Latin1) {}

    /// Gives each value, and the text before its match.
    void forEach(std::string_view text, auto take) const {
        re2::StringPiece found[2];
        const re2::StringPiece all(text.data(), text.size());
        for (std::size_t at = 0; m_pattern.Match(all, at, text.size(), RE2::UNANCHORED, found, 2);) {
            const auto start = static_cast<std::size_t>(found[0].data() - text.data());
            take(std::string_view(found[1].data(), found[1].size()), text.substr(0, start));
            at = start + found[0].size();
        }
    }

private:
    RE2 m_pattern;
};

bool holdsAny(std::string_view text, std::string_view bytes) {
    return text.find_first_of(bytes) != std::string_view::npos;
}

bool hasDigit(std::string_view text) {
    return holdsAny(text, "0123456789");
}

bool isPlaceholder(std::string_view value) {
    static const RE2 standIn(
        "example|placeholder|change(?:me|this|it)|replace(?:me|this|with)|^your|your(?:api|key|token|secret|"
        "pass)|"
        "xxxxx|dummy|sample|redacted|notareal|insecure|12345678|abcdefgh|"
        "^(?:my|the|test|dev|fake|some|super|top)*(?:password|passw0rd|secret|token|apikey|key)+[0-9]{0,4}$|"
        "^(?:localhost|development|production|postgres(?:ql)?|undefined|required|optional|disabled)$",
        RE2::Latin1);
    const std::string letters = lettersOf(value);
    const bool isTemplate = value.starts_with('<') || value.contains("${") || value.contains("{{") ||
                            value.contains("$(") || value.contains("...");
    return isTemplate || distinctBytes(letters) < 5 || RE2::PartialMatch(letters, standIn);
}

/// Code assigns names and calls to a variable called `token` far more often than a token.
bool isCodeOrPath(std::string_view value) {
    static const RE2 code(R"([$%][A-Z_a-z]+%?|\$[A-Z_0-9]+|(?:~|\.{0,2})/[a-z_.-]+/.*|[a-z]+://.*|)"
                          R"([A-Za-z_]\w*(?:(?:\.|->|::)[A-Za-z_]+\d{0,3})+|[\w.:>-]+[(\[<].*|)"
                          R"([A-Z]+\d{0,3}(?:_[A-Z]+\d{0,3})+|[a-z]+\d{0,3}(?:_[a-z]+\d{0,3})+)",
                          RE2::Latin1);
    return RE2::FullMatch(re2::StringPiece(value.data(), value.size()), code);
}

void addSecret(std::string_view value, Fingerprints& prints) {
    const std::string letters = lettersOf(value);
    if (value.size() < kShortestCredential || letters.size() < kShortestValue) return;
    const std::size_t length = std::min(letters.size(), kKeyPiece);
    for (std::size_t at = 0; at + length <= letters.size(); ++at)
        if (const auto piece = std::string_view(letters).substr(at, length); distinctBytes(piece) >= 5)
            prints.push_back(fingerprintOf(piece, true));
}

void addIfReal(std::string_view value, Fingerprints& prints) {
    if (!isPlaceholder(value)) addSecret(value, prints);
}

std::string_view unquoted(std::string_view value) {
    const bool isQuoted =
        value.size() >= 2 && holdsAny(value.substr(0, 1), "\"'") && value.back() == value[0];
    return isQuoted ? value.substr(1, value.size() - 2) : value;
}

/// A listing's cursor is called a token, and is meant to be sent.
bool namesCursor(std::string_view before) {
    const std::string name =
        lettersOf(before.substr(before.size() - std::min<std::size_t>(before.size(), 16)));
    return !before.ends_with('\n') && !before.ends_with(' ') &&
           std::ranges::any_of(std::array{"page", "next", "continuation", "sync", "csrf", "publickey"},
                               [&](const char* word) { return name.ends_with(word); });
}

} // namespace

void addCredentials(std::string_view text, Fingerprints& prints) {
    if (text.size() < kShortestCredential) return;
    static const Shape key(
        R"(\b((?:AKIA|ASIA)[A-Z0-9]{16}|gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|)"
        R"(xox[abeprs]-[\w-]{20,}|sk-[\w-]{20,}|[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}|AIza[\w-]{35}|)"
        R"(ya29\.[\w-]{30,}|(?:npm|hf)_[A-Za-z0-9]{30,}|pypi-[\w-]{50,}|SG\.[\w-]{20,}\.[\w-]{20,}|)"
        R"(AGE-SECRET-KEY-1[A-Z0-9]{50,}))");
    // The front of a web token is much the same in all of them.
    static const Shape webToken(R"(\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.([\w-]{16,}))");
    static const Shape block(R"(PRIVATE KEY(?: BLOCK)?-----((?:[\w\s+/=:,\\]|-[\w])+))");
    static const Shape blockLine(R"(([A-Za-z0-9+/]{32,}))");
    static const Shape login(R"(://[^\s:/@]*:([^\s/@]{8,})@)");
    static const Shape bearer(
        R"((?i:authorization)["']?: *["']?(?:Bearer|Basic|[Tt]oken) +([\w.+/=~-]{12,}))");
    static const Shape assignment(
        std::string(kSecretName) +
        R"(["']?[ \t]*(?:=>|:=|[:=])[ \t]*("[^"\s]{8,}"|'[^'\s]{8,}'|[^\s"',;&]{8,}))");

    key.forEach(text, [&](std::string_view value, std::string_view) {
        if (hasDigit(value) || holdsAny(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) addIfReal(value, prints);
    });
    webToken.forEach(text, [&](std::string_view value, std::string_view) { addIfReal(value, prints); });
    block.forEach(text, [&](std::string_view value, std::string_view) {
        const std::string body = unescaped(value).text;
        blockLine.forEach(body, [&](std::string_view line, std::string_view) { addSecret(line, prints); });
    });
    login.forEach(text, [&](std::string_view value, std::string_view) {
        if (!value.starts_with('$')) addIfReal(unescaped(value).text, prints);
    });
    bearer.forEach(text, [&](std::string_view value, std::string_view) {
        if (hasDigit(value) && !value.starts_with("eyJ")) addIfReal(value, prints);
    });
    assignment.forEach(text, [&](std::string_view written, std::string_view before) {
        const std::string_view value = unquoted(written);
        if (hasDigit(value) && !value.starts_with("eyJ") && !isCodeOrPath(value) && !namesCursor(before))
            addIfReal(value, prints);
    });
}

void addEnvValues(std::string_view text, Fingerprints& prints) {
    static const Shape named(
        "(?:" + std::string(kSecretName) +
        R"(|_KEY|_SALT|_PIN)(?:_BASE|_?\d+)?[ \t]*=[ \t]*("[^"\r\n]*"|'[^'\r\n]*'|[^\s#]\S*))");
    static const Shape anyValue(R"(=([^\r\n]+))");
    static const Shape longWord(R"(([A-Za-z0-9]{12,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}))");
    static const RE2 random(R"(\d.*[A-Za-z].*\d|[A-Za-z].*\d.*[A-Za-z].*\d|(?:[a-z]{1,3}[A-Z]+){4})",
                            RE2::Latin1);

    addCredentials(text, prints);
    named.forEach(text, [&](std::string_view written, std::string_view) {
        const std::string_view value = unquoted(written);
        const bool pointsElsewhere = value.starts_with('$') || value.starts_with('/') ||
                                     value.starts_with("./") || value.starts_with("~/") ||
                                     value.contains("://");
        if (!pointsElsewhere && !value.starts_with("eyJ")) addIfReal(value, prints);
    });
    anyValue.forEach(text, [&](std::string_view value, std::string_view) {
        // A host's name is sent with every request to it.
        if (const std::size_t scheme = value.find("://"); scheme != std::string_view::npos)
            value.remove_prefix(std::min(value.find('/', scheme + 3), value.size()));
        else if (value.contains('.'))
            return;
        longWord.forEach(value, [&](std::string_view word, std::string_view) {
            if (RE2::PartialMatch(re2::StringPiece(word.data(), word.size()), random))
                addIfReal(word, prints);
        });
    });
}

bool isEnvFile(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    if (!name.starts_with(".env.") && !name.ends_with(".env") && name != ".envrc") return false;
    return std::ranges::none_of(std::array{"example", "sample", "template", ".dist", "defaults"},
                                [&](const char* word) { return name.contains(word); });
}

} // namespace gatehouse::guard::flow
