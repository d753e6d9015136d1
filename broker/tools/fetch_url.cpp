#include "broker/tools/fetch_url.h"

#include "broker/mediation/session.h"
#include "broker/net/fetch/charset.h"
#include "broker/net/fetch/fetch.h"
#include "broker/policy/spelling.h"
#include "broker/protocol/text.h"
#include "sandbox/files/content.h"

namespace gatehouse::tools {
namespace {

constexpr std::size_t kMaxFetchedText = 256 * 1024;
constexpr std::size_t kMaxFetchedImage = 5 * 1024 * 1024;
constexpr Duration kUsualFetchTime = std::chrono::seconds(60);
constexpr Duration kLongestFetchTime =
    std::chrono::seconds(280); // clients give up on a call after five minutes

constexpr Parameter kFetchParameters[] = {
    {"url", Type::Text, Presence::Required, "An https:// or http:// URL."},
    {"method", Type::Text, Presence::Optional, "Default: GET, or POST with a body."},
    {"headers", Type::TextMap, Presence::Optional,
     "By name. A secret's placeholder works here as in a command."},
    {"body", Type::Text, Presence::Optional, "What to send."},
    {"timeout_ms", Type::Integer, Presence::Optional, "Default: 60000. At most 280000.", 1}};
constexpr Signature kFetchUrl{
    "fetch_url", "Fetch a URL",
    "Makes an HTTP request, follows redirects, and gives the first 256 KiB of a text, or an "
    "image. The user may be asked about each host. To save a file, run curl instead.",
    kFetchParameters, Effect::ReachesOut};

Result<net::WebRequest> webRequestIn(const json::object& arguments) {
    auto url = net::Url::parse(textAt(arguments, "url"));
    if (!url) return badInput("The argument `url` cannot be used: {}.", url.error().message);
    net::Headers headers;
    for (const auto& [name, value] : objectAt(arguments, "headers"))
        headers.push_back({std::string(name), std::string(value.get_string())});
    std::string body = textAt(arguments, "body");
    std::string method = textAt(arguments, "method");
    if (method.empty()) method = body.empty() ? "GET" : "POST";
    return net::WebRequest::make(std::move(method), std::move(*url), std::move(headers), std::move(body));
}

Duration fetchTimeOf(const Call& call) {
    const Duration asked(integerAt(call.arguments(), "timeout_ms").value_or(kUsualFetchTime.count()));
    return std::min({asked, kLongestFetchTime, call.session.settings().timeout.value_or(kLongestFetchTime)});
}

/// As much of a reply as an agent gets.
struct Download : net::Receiver {
    net::Appetite takeHead(const net::Head& received) override {
        head = received;
        return net::Appetite::More;
    }

    net::Appetite takeBody(std::string_view piece) override {
        body += piece;
        isCut = body.size() > kMaxFetchedText &&
                (sandbox::files::imageTypeOf(body).empty() || body.size() > kMaxFetchedImage);
        return isCut ? net::Appetite::Enough : net::Appetite::More;
    }

    std::optional<net::Head> head;
    std::string body;
    bool isCut = false;
};

Output describeHead(const net::Head& head, const net::Url& url) {
    Output output{
        .text = fmt::format("{} {} from {}\n", head.status, protocol::printable(head.reason), url.text())};
    std::map<std::string, std::string> headers;
    for (const net::Header& header : head.headers) {
        std::string& joined = headers[policy::lowerCase(header.name)];
        joined += (joined.empty() ? "" : ", ") + protocol::toUtf8(header.value);
        output.text += fmt::format("{}: {}\n", header.name, protocol::printable(header.value));
    }
    output.facts = {{"status", head.status}, {"url", url.text()}, {"headers", toJson(headers)}};
    output.facts["content_type"] = headers["content-type"];
    return output;
}

Output describeDownload(const Download& download, net::Fetch& fetch) {
    Output output = describeHead(*download.head, fetch.url());
    const std::string_view imageType = sandbox::files::imageTypeOf(download.body);
    const auto text = imageType.empty() ? net::bodyAsText(download.body, textAt(output.facts, "content_type"))
                                        : std::nullopt;
    const std::string body(protocol::cutAtCharacter(fetch.redact(text.value_or("")), kMaxFetchedText));
    const bool isCut = download.isCut || (text && body.size() < text->size());
    output.facts["body"] = body;
    output.facts["truncated"] = isCut;
    output.text += '\n' + body;
    if (text) {
        if (isCut)
            output.text += "\n[Only the start is shown. For all of it, save it with curl in run_command.]";
        return output;
    }
    output.facts["binary"] = true;
    if (!imageType.empty() && !isCut)
        output.image = {{"data", protocol::toBase64(download.body)}, {"mimeType", imageType}};
    else
        output.text += fmt::format("[{}{} bytes that are not text. To save them, use curl in run_command.]",
                                   isCut ? "At least " : "", download.body.size());
    return output;
}

class FetchUrl : public BuiltIn {
public:
    explicit FetchUrl(net::Gate& gate) : BuiltIn(kFetchUrl), m_gate(gate) {}

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        auto request = webRequestIn(call.arguments());
        CO_CHECK(request);
        co_return net::needToFetch(m_gate, call.toolState.emplace<net::WebRequest>(std::move(*request)));
    }

    Task<Result<Output>> run(Call& call) override {
        Download download;
        net::Fetch fetch(m_gate, call, std::any_cast<net::WebRequest>(std::move(call.toolState)), download,
                         fetchTimeOf(call));
        const auto fetched = co_await fetch.run();
        if (fetched) co_return describeDownload(download, fetch);
        if (!download.head || !call.stopped || call.stopped->outcome != Outcome::Timeout)
            co_return Failure(fetched.error());

        // The start of an endless stream is still of use.
        download.isCut = call.measures.wasCutShort = true;
        Output output = describeDownload(download, fetch);
        output.facts["timed_out"] = output.isError = true;
        output.text += '\n' + call.stopped->reason;
        co_return output;
    }

private:
    net::Gate& m_gate;
};

} // namespace

void addFetchUrl(mediation::Tools& tools, net::Gate& gate) {
    tools.push_back(std::make_unique<FetchUrl>(gate));
}

} // namespace gatehouse::tools
