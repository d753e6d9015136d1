#include "broker/guard/flow/index.h"
#include "broker/guard/flow/values.h"
#include "broker/protocol/text.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <algorithm>
#include <random>

using namespace gatehouse;
using namespace gatehouse::guard::flow;

namespace {

constexpr std::string_view kDiary =
    "Dr Okonkwo says the biopsy of Tuesday showed nothing malignant.\n"
    "Zoë’s café owes Brânduşa €4,210 until the harvest festival.\n"
    "Card 4539 1488 0343 6467, passport P4821993, mail zoe.marsh@fastpost.net\n";

Index indexOf(std::string_view text, void (*digest)(std::string_view, Fingerprints&) = addPrivateText) {
    Fingerprints prints;
    digest(text, prints);
    Index index;
    for (const Fingerprint& print : prints)
        index.add(print, 1);
    return index;
}

/// The encoding, or "none".
std::string found(const Index& index, std::string_view bytes) {
    Matches matches;
    index.search(bytes, matches);
    return matches.empty() ? "none" : std::string(nameOf(matches.begin()->second));
}

std::string eachByte(std::string_view text, std::string_view prefix) {
    std::string encoded;
    for (const char byte : text)
        encoded += fmt::format("{}{:02x}", prefix, static_cast<unsigned char>(byte));
    return encoded;
}

std::string wrapped(std::string_view text, std::size_t width, std::string_view between) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += width)
        lines.append(text.substr(at, width)) += between;
    return lines;
}

std::string encodedBy(int way, const std::string& text) {
    switch (way) {
    case 0: return json::serialize(json::value(text));
    case 1: return eachByte(text, "%");
    case 2: return wrapped(eachByte(text, ""), 60, "\n");
    case 3: return wrapped(protocol::toBase64(text), 76, "\r\n");
    default:
        std::string safe = protocol::toBase64(text);
        std::ranges::replace(safe, '+', '-');
        std::ranges::replace(safe, '/', '_');
        return safe;
    }
}

std::string randomLetters(unsigned seed, std::size_t size) {
    std::mt19937 random(seed);
    std::string letters(size, ' ');
    std::ranges::generate(
        letters, [&] { return "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP0123456789"[random() % 52]; });
    return letters;
}

} // namespace

class Matching : public QObject {
    Q_OBJECT

private slots:
    void findsAPartInEachEncoding() {
        const Index index = indexOf(kDiary);
        const std::string part = "the biopsy of Tuesday showed nothing malignant";
        QCOMPARE(found(index, "note: " + part), "plain");
        QCOMPARE(found(index, "q=the+biopsy+of+Tuesday+showed+nothing+malignant"), "plain");
        QCOMPARE(found(index, "the-biopsy.of-tuesday.showed-nothing.malignant.web.test:443"), "plain");
        QCOMPARE(found(index, "Zo\\u00eb\\u2019s caf\\u00e9 owes Br\\u00e2ndu\\u015fa \\u20ac4,210"),
                 "plain");
        QCOMPARE(found(index, "q=the%20biopsy%20of%20Tuesday%20showed%20nothing%20malignant"), "url");
        QCOMPARE(found(index, wrapped(eachByte(part, ""), 31, ".") + "web.test"), "hex");
        QCOMPARE(found(index, eachByte(part, " ")), "hex");
        QCOMPARE(found(index, "/a/" + protocol::toBase64("x" + part)), "base64");
        QCOMPARE(found(index, "the biopsy of Monday showed nothing at all"), "none");
    }

    void findsShortValuesWhole() {
        const Index index = indexOf(kDiary);
        for (const char* value :
             {"4539148803436467", "4539-1488-0343-6467", "P4821993", "zoe.marsh@fastpost.net"}) {
            QCOMPARE(found(index, fmt::format("v={}&w=1", value)), "plain");
            QCOMPARE(found(index, protocol::toBase64(value)), "base64");
        }
        QCOMPARE(found(index, "v=P4821994&mail=zoe@fastpost.net"), "none");
    }

    void ignoresWhatSaysLittle() {
        for (const char* text :
             {"Licensed under the MIT license. See the LICENSE file for details. All rights reserved.",
              "Content-Type: application/json; charset=utf-8\nAccept-Encoding: gzip, deflate\n",
              "0000000000000000000000000000000000000000 ======== aaaaaaaaaaaaaaaabbbbbbbbbbbbbbbb",
              "and then it was that they would have been there with all of them", "No results found"})
            QVERIFY2(indexOf(text).size() == 0, text);
        QCOMPARE(indexOf("sha256sum base64url 2026-03-14 1767225600 3.14159265358 x86_64 lodash@4.17.21 "
                         "2026-03-14T10:00:00Z 10 20 30 40 50 60 CVE-2021-44228",
                         addIdentifiers)
                     .size(),
                 0U);
    }

    void commonTextHidesAllButSecrets() {
        const std::string text = fmt::format("{}password = kV9x2Lq8Zt\n", kDiary);
        Index index = indexOf(text);
        CommonText common(100'000);
        common.add(text);
        index.setCommonText(std::move(common));
        QCOMPARE(found(index, kDiary), "none");
        QCOMPARE(found(index, "kV9x2Lq8Zt"), "plain");
    }

    void knowsCredentials() {
        const std::string random = randomLetters(7, 36) + "7";
        for (const std::string& text :
             {"ghp_" + random, "key sk-" + random, fmt::format("postgres://app:{}@db/app", random),
              fmt::format("\"client_secret\": \"{}\",", random), "Authorization: Bearer " + random,
              fmt::format("-----BEGIN PRIVATE KEY-----\n{0}\n{0}\n-----END PRIVATE KEY-----", random)})
            QVERIFY2(found(indexOf(text, addCredentials), random.substr(5, 18)) == "plain", text.c_str());
        for (const char* text :
             {"token = self.tokens[0]", "password = os.environ.get('DB_PASSWORD1')",
              "API_KEY=your-api-key-123", "AKIAIOSFODNN7EXAMPLE", "TOKEN=gatehouse-S3_TOKEN-placeholder",
              "secret: ${SECRET_2}", "token = base64_token", "https://user:password@host/",
              "next_page_token: Cg9x2Lq8Zt77", "max_token = MAX_UINT32",
              "see task-management-for-large-teams"})
            QVERIFY2(indexOf(text, addCredentials).size() == 0, text);
    }

    void knowsEnvFiles() {
        const Index index =
            indexOf("\xef\xbb\xbf"
                    "DB_PASSWORD=\"correct horse staple\"\r\nNODE_ENV=development\r\nDEBUG=true\r\n"
                    "HOST=localhost\nAPI=https://eu1a2b3c4d5e6f.service.test/v1\nREGION=eu-central-1\n"
                    "export HOOK=https://chat.test/hooks/T8f3kQ9zLm27Xw\nSMTP_PASSWORD=changeme\n",
                    addEnvValues);
        QCOMPARE(found(index, "correct horse staple"), "plain");
        QCOMPARE(found(index, "T8f3kQ9zLm27Xw"), "plain");
        QCOMPARE(found(index, "development true localhost eu1a2b3c4d5e6f.service.test eu-central-1 changeme"),
                 "none");
        QVERIFY(isEnvFile("/p/.env") && isEnvFile("/p/.env.local") && isEnvFile("/p/prod.env"));
        QVERIFY(!isEnvFile("/p/.env.example") && !isEnvFile("/p/.environment"));
    }

    void anyRunIsFoundUnderTwoEncodingsHoweverItIsCut() {
        QVERIFY(rc::check([] {
            const std::string text = randomLetters(*rc::gen::arbitrary<unsigned>(), 200);
            const Index index = indexOf(text, addPassages);
            std::string sent = text.substr(*rc::gen::inRange<std::size_t>(0, 160), kWindow + kStride - 1);
            for (int layers = *rc::gen::inRange(0, 3); layers > 0; --layers)
                sent = encodedBy(*rc::gen::inRange(0, 5),
                                 std::string(*rc::gen::inRange<std::size_t>(0, 4), 'z').append(sent));
            sent.insert(0, *rc::gen::inRange<std::size_t>(0, 4), 'a');
            const auto piece = *rc::gen::inRange<std::size_t>(1, 50);
            StreamSearch search;
            Matches matches;
            for (std::size_t at = 0; at < sent.size(); at += piece)
                matches.merge(search.read(index, sent.substr(at, piece)));
            RC_ASSERT(matches.size() == 1U);
        }));
    }

    void otherBytesMatchNothing() {
        const Index index = indexOf(kDiary);
        QVERIFY(rc::check([&] {
            const auto bytes =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\\u%xd80aF= \n\xff")));
            Fingerprints prints;
            addPrivateText(bytes, prints);
            addEnvValues(bytes, prints);
            RC_ASSERT(found(index, bytes) == "none");
        }));
    }

    void findsTextAtTheBorderOfABlock() {
        const std::string text = randomLetters(3, 200'000);
        const Index index = indexOf(text, addPassages);
        QCOMPARE(found(index, randomLetters(4, 32 * 1024 - 15) + text.substr(123'457, 31)), "plain");
        QCOMPARE(found(index, randomLetters(4, 1'000'000)), "none");
    }
};

GATEHOUSE_TEST(Matching)
#include "matching_test.moc"
