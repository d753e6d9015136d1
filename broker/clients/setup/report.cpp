#include "broker/clients/setup/report.h"

#include "broker/clients/setup/credentials.h"
#include "broker/clients/setup/layout.h"
#include "broker/stage/text/patch.h"

namespace gatehouse::setup {
namespace {

Result<stage::Version> shownVersion(const std::string& path, const Contents& contents) {
    const Document document = TRY(Document::parse(contents.value_or(""), syntaxOf(path)));
    return stage::Version{"file", {.kind = stage::FileKind::File}, withoutCredentials(document)};
}

} // namespace

Result<> Report::addFile(const std::string& path, const Contents& before, const Contents& after) {
    if (before == after) return {};
    const std::string patch =
        TRY(stage::makePatch(TRY(shownVersion(path, before)), TRY(shownVersion(path, after))));
    const std::size_t start = patch.find("\n@@ ");
    const std::string hunks = start == std::string::npos ? "" : patch.substr(start + 1);
    files.push_back({path, fmt::format("--- {}\n+++ {}\n{}", before ? path : "/dev/null",
                                       after ? path : "/dev/null", hunks)});
    return {};
}

} // namespace gatehouse::setup
