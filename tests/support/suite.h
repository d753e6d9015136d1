#pragma once

#include "sandbox/os/error.h"

#include <QTest>

#include <functional>
#include <memory>
#include <stdexcept>

// One test program holds several QtTest classes: `test-NAME [CLASS [QtTest arguments]]`.
namespace gatehouse::test {

bool addTestClass(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Replaces the QCoreApplication that a test program runs under.
bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make);

/// The value of a step that the test cannot go on without.
template <typename T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(result).value();
}

} // namespace gatehouse::test

#define GATEHOUSE_TEST(Class)                                                                                \
    const bool kAdded##Class =                                                                               \
        ::gatehouse::test::addTestClass(#Class, [] { return std::make_unique<Class>(); });

/// Like QVERIFY(text.contains(part)), and shows the text when it fails.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const std::string whole{std::string_view(text)};                                                     \
        QVERIFY2(whole.contains(part), whole.substr(0, 4000).c_str());                                       \
    } while (false)

#define VERIFY_LACKS(text, part)                                                                             \
    do {                                                                                                     \
        const std::string whole{std::string_view(text)};                                                     \
        QVERIFY2(!whole.contains(part), whole.substr(0, 4000).c_str());                                      \
    } while (false)

template <>
inline char* QTest::toString(const std::string& text) {
    return QTest::toPrettyCString(text.data(), static_cast<qsizetype>(text.size()));
}
