#include "broker/net/fetch/url.h"

#include "broker/policy/spelling.h"

#include <boost/url/grammar/alnum_chars.hpp>
#include <boost/url/grammar/hexdig_chars.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>
#include <idn2.h>

#include <algorithm>

namespace gatehouse::net {
namespace {

namespace urls = boost::urls;

Port usualPortOf(Scheme scheme) {
    return scheme == Scheme::Https ? protocol::kHttpsPort : protocol::kHttpPort;
}

/// Percent-encodes what may not stand in a URL, and leaves alone what is encoded already.
std::string escapedForUrl(std::string_view part, std::string_view alsoAllowed) {
    constexpr std::string_view kMarks = "-._~!$&'()*+,;=:";
    std::string escaped;
    for (; !part.empty(); part.remove_prefix(1)) {
        const char letter = part.front();
        const bool startsEscape = letter == '%' && part.size() > 2 && urls::grammar::hexdig_chars(part[1]) &&
                                  urls::grammar::hexdig_chars(part[2]);
        if (startsEscape || urls::grammar::alnum_chars(letter) || kMarks.contains(letter) ||
            alsoAllowed.contains(letter))
            escaped += letter;
        else
            escaped += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return escaped;
}

/// What a browser would make of it, as far as RFC 3986 needs.
std::string mendedUrl(std::string_view written) {
    std::string text(written.substr(0, written.find('#')));
    std::erase_if(text, [](char letter) { return letter == '\t' || letter == '\r' || letter == '\n'; });
    text.erase(0, text.find_first_not_of(' '));
    text.erase(text.find_last_not_of(' ') + 1);

    const std::size_t slashes = text.find_first_of("/?");
    const bool hasAuthority = slashes != std::string::npos && text.compare(slashes, 2, "//") == 0 &&
                              (slashes == 0 || text[slashes - 1] == ':');
    if (!hasAuthority) return escapedForUrl(text, "/?@");
    const std::size_t end = std::min(text.find_first_of("/?", slashes + 2), text.size());
    const std::size_t at = std::string_view(text).substr(0, end).rfind('@');
    const std::size_t host = at == std::string::npos || at < slashes ? slashes + 2 : at + 1;
    return escapedForUrl(text.substr(0, host - 1), "/") + text[host - 1] +
           escapedForUrl(text.substr(host, end - host), "[]") + escapedForUrl(text.substr(end), "/?@");
}

Result<std::string> asciiHostOf(const std::string& host) {
    const bool isAscii = std::ranges::all_of(host, [](unsigned char letter) { return letter < 0x80; });
    char* ascii = nullptr;
    if (isAscii || host.contains('\0') ||
        ::idn2_to_ascii_8z(host.c_str(), &ascii, IDN2_NFC_INPUT | IDN2_NONTRANSITIONAL) != IDN2_OK)
        return protocol::hostNamed(host);
    const std::unique_ptr<char, void (*)(void*)> owned(ascii, ::idn2_free);
    return protocol::hostNamed(ascii);
}

/// RFC 3986, 5.2.4. Boost's normalize_path() would also decode escapes, which breaks signed URLs.
std::string withoutDotSegments(std::string_view path) {
    std::string kept;
    while (!path.empty()) {
        const std::string_view segment = path.substr(0, path.find('/', 1));
        path.remove_prefix(segment.size());
        if (segment == "/.." && !kept.empty()) kept.erase(kept.rfind('/'));
        if (segment != "/." && segment != "/..")
            kept += segment;
        else if (path.empty())
            kept += '/';
    }
    return kept.empty() ? "/" : kept;
}

std::string queryOf(const urls::url_view& view) {
    return view.has_query() ? '?' + std::string(view.encoded_query()) : std::string();
}

Failure urlTooLong() {
    return badInput("it is longer than {} KiB", Url::kLongest >> 10);
}

} // namespace

Result<Url> Url::parse(std::string_view written) {
    if (written.size() > kLongest) return urlTooLong();
    const std::string text = mendedUrl(written);
    const auto view = urls::parse_uri(text);
    if (!view) return badInput("write it as in https://example.com/page");
    const auto scheme = fromName<Scheme>(policy::lowerCase(view->scheme()));
    if (!scheme || !view->has_authority()) return badInput("it must start with https:// or http://");
    const std::string path(view->encoded_path());
    if (!path.empty() && !path.starts_with('/')) // Boost 1.81 ends the port of "host:80x" at the x
        return badInput("its port must be a number");

    auto host = TRY(asciiHostOf(view->host()));
    Url url{*scheme, {std::move(host), usualPortOf(*scheme)}};
    if (!view->port().empty()) url.endpoint.port = TRY(protocol::parsePort(view->port()));
    url.target = withoutDotSegments(path) + queryOf(*view);
    if (view->has_userinfo()) url.login = view->user() + ':' + view->password();
    if (url.text().size() > kLongest) return urlTooLong();
    return url;
}

Result<Url> Url::follow(std::string_view location) const {
    const std::string reference = mendedUrl(location);
    const auto view = urls::parse_uri_reference(reference);
    if (!view) return badInput("it is not a URL");
    if (view->has_scheme() && !fromName<Scheme>(policy::lowerCase(view->scheme())))
        return refuse("it is neither https nor http");
    if (view->has_scheme()) return parse(reference);
    if (view->has_authority()) return parse(fmt::format("{}:{}", nameOf(scheme), reference));

    const std::string_view path = std::string_view(target).substr(0, target.find('?'));
    const std::string_view kept = reference.empty()            ? std::string_view(target)
                                  : reference.starts_with('?') ? path
                                  : reference.starts_with('/') ? std::string_view()
                                                               : path.substr(0, path.rfind('/') + 1);
    return parse(fmt::format("{}://{}{}{}", nameOf(scheme), authority(), kept, reference));
}

std::string Url::authority() const {
    const std::string full = endpoint.text();
    return endpoint.port == usualPortOf(scheme) ? full.substr(0, full.rfind(':')) : full;
}

std::string Url::text() const {
    return fmt::format("{}://{}{}", nameOf(scheme), authority(), target);
}

} // namespace gatehouse::net
