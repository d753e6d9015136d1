#include "broker/net/fetch/charset.h"
#include "broker/net/fetch/inflater.h"
#include "broker/net/fetch/web_request.h"
#include "broker/protocol/text.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>
#include <zlib.h>

namespace gatehouse::net {

using namespace std::string_literals;
using test::must;

class WebRequests : public QObject {
    Q_OBJECT

    static std::string shown(const Result<Url>& url) { return url ? url->text() : url.error().message; }

    static Result<WebRequest> request(const char* method, Headers headers, std::string body = {}) {
        return WebRequest::make(method, must(Url::parse("https://a.test/")), std::move(headers),
                                std::move(body));
    }

    static std::string packed(const std::string& bytes) {
        uLongf size = ::compressBound(bytes.size());
        std::string room(size, '\0');
        ::compress(reinterpret_cast<Bytef*>(room.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                   bytes.size());
        return room.substr(0, size);
    }

private slots:
    void takesUrlsAsPeoplePasteThem() {
        const std::pair<const char*, const char*> cases[] = {
            {" HTTPS://Example.TEST.:443\n", "https://example.test/"},
            {"http://a.test:8080/my café?q=a b&l[]=100%#top",
             "http://a.test:8080/my%20caf%C3%A9?q=a%20b&l%5B%5D=100%25"},
            {"https://bücher.test/a%2Fb?to=http://x/../y",
             "https://xn--bcher-kva.test/a%2Fb?to=http://x/../y"},
            {"http://[0:0::1]:80?x", "http://[::1]/?x"},
            {"http://a.test:/x/../../y/.", "http://a.test/y/"},
            {"https://a.test//x/@y", "https://a.test//x/@y"},
            {"https://good.test\\@other.test/", "https://other.test/"}};
        for (const auto& [written, meant] : cases)
            QCOMPARE(shown(Url::parse(written)), meant);
        QCOMPARE(must(Url::parse("https://me@home:p%40ss w@a.test")).login, "me@home:p@ss w");
    }

    void refusesWhatIsNoWebAddress() {
        for (const char* bad : {"", "a.test/page", "file:///etc/hosts", "ftp://a.test", "http:///x",
                                "http://a b/", "http://a.test:0", "http://a.test:80x/..",
                                "http://a.test:65536", "http://0x7f.1/", "http://a%00.test"})
            QVERIFY2(!Url::parse(bad), bad);
        VERIFY_CONTAINS(shown(Url::parse("http://a.test/" + std::string(Url::kLongest, 'x'))), "16 KiB");
    }

    void followsLocationsAsRfc3986Does() {
        const Url base = must(Url::parse("http://a/b/c/d;p?q"));
        const std::pair<const char*, const char*> cases[] = {{"g", "http://a/b/c/g"},
                                                             {"./g/", "http://a/b/c/g/"},
                                                             {"/g", "http://a/g"},
                                                             {"//g", "http://g/"},
                                                             {"?y", "http://a/b/c/d;p?y"},
                                                             {"#s", "http://a/b/c/d;p?q"},
                                                             {"..", "http://a/b/"},
                                                             {"../../../g", "http://a/g"},
                                                             {"g?y/../x", "http://a/b/c/g?y/../x"},
                                                             {"g..", "http://a/b/c/g.."},
                                                             {"HTTPS://b/é", "https://b/%C3%A9"}};
        for (const auto& [location, meant] : cases)
            QCOMPARE(shown(base.follow(location)), meant);
        QCOMPARE(base.follow("file:///etc/hosts").error().fault, Fault::Refused);
    }

    void aUrlHasOneSpellingThatFitsARequestLine() {
        const std::vector<std::string> parts{"/", "//", ".",   "..", "a",   "b.test", ":",    "80",
                                             "@", "?",  "#",   "%",  "%2e", " ",      "\r\n", "é",
                                             "[", "]",  "::1", "\\", "\0"s, "http://"};
        QVERIFY(rc::check([&] {
            std::string written;
            for (const std::string& part : *rc::gen::resize(
                     12, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(parts))))
                written += part;
            for (const auto& url :
                 {Url::parse("http://" + written), must(Url::parse("http://a/b")).follow(written)}) {
                if (!url) continue;
                RC_ASSERT(shown(Url::parse(url->text())) == url->text());
                RC_ASSERT(url->target.starts_with('/'));
                RC_ASSERT(std::ranges::all_of(url->text(),
                                              [](char letter) { return letter > ' ' && letter < 0x7f; }));
            }
        }));
    }

    void anAgentCannotShapeTheConnection() {
        QVERIFY(!request("GET", {{"X-A", "1\r\nHost: b.test"}}));
        QVERIFY(!request("GET", {{"X A", "1"}}));
        QVERIFY(!request("GET", {{"host", "b.test"}}));
        QVERIFY(!request("GET / HTTP/1.1", {}));
        QVERIFY(!request("connect", {}));
        QVERIFY(!request("PUT", {}, std::string(WebRequest::kLargestBody + 1, 'x')));
        const Headers copied{{"Host", "A.test"}, {"content-length", "1"}, {"Transfer-Encoding", "chunked"}};
        QCOMPARE(must(request("put", copied, "{}")).describe(),
                 "PUT https://a.test/\nContent-Type: application/json\n\n{}");
    }

    void aRedirectKeepsOnlyWhatItShould() {
        const auto after = [](const char* method, int status, const char* location) {
            const Headers headers{{"X-Api-Key", "k"}, {"Content-Type", "t"}};
            return must(request(method, headers, "b"))
                .redirected(status, must(Url::parse(location)))
                .describe();
        };
        QCOMPARE(after("POST", 302, "https://a.test/x"), "GET https://a.test/x\nX-Api-Key: k");
        QCOMPARE(after("PUT", 301, "https://a.test/x"),
                 "PUT https://a.test/x\nX-Api-Key: k\nContent-Type: t\n\nb");
        QCOMPARE(after("PUT", 303, "https://a.test:8/"), "GET https://a.test:8/");
        QCOMPARE(after("POST", 307, "http://a.test:443/"), "POST http://a.test:443/\nContent-Type: t\n\nb");
        QCOMPARE(after("POST", 308, "https://b.test/"), "POST https://b.test/\nContent-Type: t\n\nb");
    }

    void unpacksInPiecesOfAnySize() {
        QVERIFY(rc::check([] {
            const std::string bytes = *rc::gen::arbitrary<std::string>() +
                                      std::string(*rc::gen::element<std::size_t>(0, 32'768, 200'000), 'x');
            const std::string whole = packed(bytes) + packed("!");
            const auto step = *rc::gen::element<std::size_t>(1, 7, 100'000);
            Inflater inflater;
            std::string unpacked;
            for (std::size_t at = 0; at < whole.size(); at += step) {
                std::string_view piece = std::string_view(whole).substr(at, step);
                for (std::string_view made; !(made = must(inflater.unpack(piece))).empty();)
                    unpacked += made;
            }
            RC_ASSERT(inflater.isWhole() && unpacked == bytes + '!');
        }));
        std::string_view plain = "not packed";
        QVERIFY(!Inflater().unpack(plain));
    }

    void textBecomesUtf8() {
        const auto text = [](const std::string& body, const char* type) {
            return bodyAsText(body, type).value_or("(binary)");
        };
        QCOMPARE(text("caf\xe9 \x80", "text/plain; Charset=\"ISO-8859-1\""), "café €");
        QCOMPARE(text("caf\xe9 noir", "text/plain"), "café noir");
        QCOMPARE(text("\xef\xbb\xbf"
                      "café",
                      "text/plain; charset=latin1"),
                 "café");
        QCOMPARE(text("\xff\xfeh\0\xe9\0"s, ""), "hé");
        QCOMPARE(text("<META charset=Shift_JIS>\x93\xfa", "text/html"), "<META charset=Shift_JIS>日");
        QCOMPARE(text("a\xf9", "text/plain; charset=windows-1255"), "aש");
        QCOMPARE(text("café", "application/octet-stream; charset=unheard-of"), "café");
        QCOMPARE(text("", ""), "");
        QCOMPARE(text("%PDF\xe2\xe3\xcf\xd3", "application/pdf"), "(binary)");
        QCOMPARE(text("a\0b"s, "text/plain"), "(binary)");
        QVERIFY(rc::check([&](const std::string& body) {
            const char* type = *rc::gen::element<const char*>("text/html", "a;charset=utf-16",
                                                              "a;charset=gbk", "a;charset=iso-2022-jp");
            RC_ASSERT(protocol::isUtf8(text(body, type)));
        }));
    }
};

GATEHOUSE_TEST(WebRequests)

} // namespace gatehouse::net

#include "request_test.moc"
