#include "broker/net/fetch/charset.h"

#include "broker/policy/spelling.h"
#include "broker/protocol/text.h"
#include "sandbox/files/content.h"

#include <iconv.h>
#include <re2/re2.h>

#include <map>
#include <memory>

namespace gatehouse::net {
namespace {

constexpr std::string_view kUnreadable = "\xef\xbf\xbd";
constexpr const char* kWestern = "windows-1252";

/// iconv's name for a label, or empty. A server chooses the label, so only the converters of the web are
/// used.
std::string converterFor(const std::string& label) {
    static const RE2 kKnown(
        R"(utf-8|utf-16[lb]e|iso-8859-\d\d?|windows-(874|125\d)|koi8-[ru]|ibm866|macintosh|euc-jp|iso-2022-jp|gb18030|big5)");
    static const std::map<std::string, std::string> kAliases{
        {"utf8", "utf-8"},    {"utf-16", "utf-16le"},     {"iso-8859-1", kWestern}, {"latin1", kWestern},
        {"cp1252", kWestern}, {"cp1251", "windows-1251"}, {"shift_jis", "cp932"},   {"shift-jis", "cp932"},
        {"sjis", "cp932"},    {"windows-31j", "cp932"},   {"gbk", "gb18030"},       {"gb2312", "gb18030"},
        {"euc-kr", "cp949"}};
    if (const auto alias = kAliases.find(label); alias != kAliases.end()) return alias->second;
    return RE2::FullMatch(label, kKnown) ? label : std::string();
}

/// Takes a byte order mark off `body`.
std::string charsetOf(std::string_view& body, const std::string& contentType) {
    constexpr std::pair<std::string_view, const char*> kMarks[] = {
        {sandbox::files::kByteOrderMark, "utf-8"}, {"\xff\xfe", "utf-16le"}, {"\xfe\xff", "utf-16be"}};
    for (const auto& [mark, charset] : kMarks) {
        if (!body.starts_with(mark)) continue;
        body.remove_prefix(mark.size());
        return charset;
    }
    constexpr std::size_t kPrologue = 1024;
    static const RE2 kInType(R"(charset\s*=\s*"?([\w-]+))", RE2::Latin1);
    static const RE2 kInMarkup(R"(<(?:meta|\?xml)\s[^>]*(?:charset|encoding)\s*=\s*["']?([\w-]+))",
                               RE2::Latin1);
    std::string label;
    if (RE2::PartialMatch(contentType, kInType, &label)) return converterFor(label);
    const bool isMarkup = contentType.contains("html") || contentType.contains("xml");
    // What could be read as ASCII is not UTF-16.
    if (isMarkup && RE2::PartialMatch(policy::lowerCase(body.substr(0, kPrologue)), kInMarkup, &label) &&
        !label.starts_with("utf-16"))
        return converterFor(label);
    return {};
}

std::string convertedToUtf8(std::string_view bytes, const std::string& charset) {
    const iconv_t opened = charset == "utf-8" ? nullptr : ::iconv_open("utf-8", charset.c_str());
    if (!opened || reinterpret_cast<std::intptr_t>(opened) == -1) return protocol::toUtf8(bytes);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);

    std::string text;
    char* from = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        char room[4096];
        char* to = room;
        std::size_t free = sizeof room;
        const bool isStuck = ::iconv(opened, &from, &left, &to, &free) == SIZE_MAX && errno != E2BIG;
        text.append(room, to);
        if (!isStuck || left == 0) continue;
        const std::size_t skipped = std::min<std::size_t>(left, charset.starts_with("utf-16") ? 2 : 1);
        text += kUnreadable;
        from += skipped;
        left -= skipped;
    }
    // The converters for Hebrew and Vietnamese hold a letter back, in case an accent follows.
    char last[16];
    char* to = last;
    std::size_t free = sizeof last;
    ::iconv(opened, nullptr, nullptr, &to, &free);
    return text.append(last, to);
}

} // namespace

std::optional<std::string> bodyAsText(std::string_view body, std::string_view contentType) {
    const std::string type = policy::lowerCase(contentType);
    std::string charset = charsetOf(body, type);
    if (charset.empty()) {
        // Its last character may have been cut.
        if (protocol::isUtf8(body.empty() ? body : protocol::cutAtCharacter(body, body.size() - 1)))
            charset = "utf-8";
        else if (type.starts_with("text/") || type.contains("json") || type.contains("xml") ||
                 type.contains("script"))
            charset = kWestern;
        else
            return std::nullopt;
    }
    std::string text = convertedToUtf8(body, charset);
    return sandbox::files::looksBinary(text) ? std::nullopt : std::optional(std::move(text));
}

} // namespace gatehouse::net
