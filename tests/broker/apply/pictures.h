#pragma once

#include "broker/stage/apply/transaction.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <map>

namespace gatehouse::stage {

struct Thing {
    FileKind kind = FileKind::Missing;
    unsigned mode = 0;
    std::string bytes; ///< Or a link's target.
    bool operator==(const Thing&) const = default;
};

inline Thing file(std::string bytes, unsigned mode = 0644) {
    return {FileKind::File, mode, std::move(bytes)};
}
inline Thing folder(unsigned mode = 0755) {
    return {FileKind::Folder, mode};
}
inline Thing linkTo(std::string target) {
    return {FileKind::Link, 0, std::move(target)};
}

/// All that is in a folder, by path.
using Picture = std::map<std::string, Thing>;

/// One line for each entry, so that a failed comparison can be read.
std::string describe(const Picture& picture);
Picture pictureOf(const std::string& root);
void draw(const std::string& root, const Picture& picture);

FileState stateOf(const Thing& thing);

/// From what is at the path now. A file's contents are read from a descriptor.
Step stepTo(const std::string& root, const std::string& path, const Thing& thing);

/// A workspace, and a history that does not exist yet.
class Site : public test::Scratch {
public:
    explicit Site(const Picture& picture = {});

    std::string root = folder("work");
    std::string history = path("state/history");

    Picture picture() const { return pictureOf(root); }

    /// One step for each of these paths, where Thing{} deletes.
    Plan planOf(const Picture& steps) const;

    /// One step for each path that differs from `wanted`.
    Plan planTo(const Picture& wanted) const;

    Result<> apply(Plan plan) const;
    Result<> undo(Plan more = {}) const;
};

/// Spares a test of many applies its waits for the disk, for as long as this lives.
class SitesInMemory {
public:
    SitesInMemory() {
        if (::access("/dev/shm", W_OK) == 0) qputenv("TMPDIR", "/dev/shm");
    }
    SitesInMemory(const SitesInMemory&) = delete;
    ~SitesInMemory() { qputenv("TMPDIR", m_before); }

private:
    QByteArray m_before = qgetenv("TMPDIR");
};

/// A workspace with two sides that differ in every way that an apply carries.
Picture everyKindBefore();
Picture everyKindAfter();

} // namespace gatehouse::stage

#define VERIFY_PICTURE(found, wanted)                                                                        \
    do {                                                                                                     \
        const std::string actual = describe(found);                                                          \
        const std::string expected = describe(wanted);                                                       \
        QVERIFY2(actual == expected, fmt::format("\nfound:\n{}wanted:\n{}", actual, expected).c_str());      \
    } while (false)
