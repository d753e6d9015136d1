#include "tests/support/scratch.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gatehouse::test {

Scratch::Scratch() : m_path(must(resolveLinks(QDir::tempPath().toStdString())) + "/gatehouse-test-XXXXXX") {
    if (!::mkdtemp(m_path.data())) must<void>(systemError("create", m_path));
}

Scratch::~Scratch() {
    if (const auto removed = removeTree(m_path); !removed) qWarning("%s", removed.error().message.c_str());
}

std::string Scratch::path(std::string_view name) const {
    return joinPath(m_path, name);
}

std::string Scratch::folder(std::string_view name) const {
    must(makePrivateFolders(path(name)));
    return path(name);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    folder(parentOf(name));
    must(writeAll(must(openFile(path(name), O_WRONLY | O_CREAT | O_TRUNC, 0644)).get(), bytes));
    return path(name);
}

std::string Scratch::link(std::string_view name, const std::string& target) const {
    folder(parentOf(name));
    must(check(::symlink(target.c_str(), path(name).c_str()), "link", name));
    return path(name);
}

std::string Scratch::read(std::string_view name) const {
    return must(readFile(path(name), std::string::npos));
}

bool Scratch::has(std::string_view name) const {
    struct stat status{};
    return ::lstat(path(name).c_str(), &status) == 0;
}

} // namespace gatehouse::test
