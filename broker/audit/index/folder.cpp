#include "broker/audit/index/folder.h"

#include "broker/audit/hash.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <re2/re2.h>
#include <sys/file.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::string_view kRunPrefix = "run";
constexpr std::string_view kUnfinishedRun = "run.new";
constexpr std::size_t kEraBytes = 16;

/// Of every format.
Result<std::vector<std::string>> runNames(const protocol::Home& home) {
    const auto folder = openFile(indexFolder(home), O_RDONLY | O_DIRECTORY);
    if (!folder && folder.error().code == ENOENT) return {};
    if (!folder) return Failure(folder.error());
    std::vector<std::string> names = TRY(listFolder(*folder));
    std::erase_if(names, [](const std::string& name) { return !name.starts_with(kRunPrefix); });
    return names;
}

std::optional<RunFile> parseRunName(const std::string& name) {
    static const RE2 kForm(R"(run\d+-(\d+)-(\d+)-(\d+))");
    RunFile run;
    const bool isOurs = RE2::FullMatch(name, kForm, &run.range.from, &run.range.to, &run.reach) &&
                        run.range.from < run.range.to && run.name() == name;
    return isOurs ? std::optional(run) : std::nullopt;
}

Result<> overwriteWithZeros(const Fd& file, const std::string& path) {
    const std::string zeros(std::size_t{64} * 1024, '\0');
    for (off_t left = TRY(statusOf(file)).st_size; left > 0; left -= std::ssize(zeros))
        TRY(writeAll(file.get(), std::string_view(zeros).substr(0, left)));
    return check(::fdatasync(file.get()), "overwrite", path);
}

std::string damageReportOf(const protocol::Home& home) {
    return joinPath(indexFolder(home), "damaged");
}

} // namespace

std::string RunFile::name() const {
    return fmt::format("{}{}-{}-{}-{}", kRunPrefix, kIndexFormat, range.from, range.to, reach);
}

std::string indexFolder(const protocol::Home& home) {
    return home.inState("index");
}

Result<> checkIndexFormat(const protocol::Home& home) {
    static const RE2 kForm(R"(run(\d+)\b.*)");
    for (const std::string& name : TRY(runNames(home)))
        if (int format = 0; RE2::FullMatch(name, kForm, &format) && format > kIndexFormat)
            return Failure(Error{
                fmt::format("the index {} has format {}, from a newer Gatehouse; this one knows format {}. "
                            "Upgrade Gatehouse, or replace it with `gatehouse index --rebuild`",
                            indexFolder(home), format, kIndexFormat),
                Fault::Failed, ENOTSUP});
    return {};
}

std::vector<RunFile> listRuns(const protocol::Home& home) {
    std::vector<RunFile> runs;
    for (const std::string& name : runNames(home).value_or(std::vector<std::string>()))
        if (const auto run = parseRunName(name)) runs.push_back(*run);
    std::ranges::sort(runs, {}, [](const RunFile& run) { return std::pair(run.range.from, -run.range.to); });
    return runs;
}

void reportIndexDamage(const protocol::Home& home) {
    std::ignore = openFile(damageReportOf(home), O_RDONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
}

bool isIndexDamageReported(const protocol::Home& home) {
    return ::access(damageReportOf(home).c_str(), F_OK) == 0;
}

bool takeIndexDamageReport(const protocol::Home& home) {
    return ::unlink(damageReportOf(home).c_str()) == 0;
}

Result<IndexLock> IndexLock::take(const protocol::Home& home) {
    TRY(makePrivateFolders(indexFolder(home)));
    const std::string path = joinPath(indexFolder(home), "lock");
    IndexLock lock(home, TRY(openFile(path, O_RDWR | O_CREAT | O_NOFOLLOW, S_IRUSR | S_IWUSR)));
    TRY(check(TEMP_FAILURE_RETRY(::flock(lock.m_file.get(), LOCK_EX)), "lock", path));
    return lock;
}

Result<> IndexLock::forget(std::span<const Seq> seqs) {
    TRY(beginEra());
    std::vector<RunFile> kept = listRuns(m_home);
    std::erase_if(kept, [&](const RunFile& run) {
        const auto first = std::ranges::lower_bound(seqs, run.reach);
        return first != seqs.end() && *first < run.range.to;
    });
    TRY(keepOnly(kept));
    const Fd folder = TRY(openFile(indexFolder(m_home), O_RDONLY | O_DIRECTORY));
    return check(::fsync(folder.get()), "save", indexFolder(m_home));
}

Result<std::string> IndexLock::era() const {
    std::string era(kEraBytes, '\0');
    TRY(check(::pread(m_file.get(), era.data(), era.size(), 0), "read the lock of", indexFolder(m_home)));
    return era;
}

Result<> IndexLock::beginEra() {
    const std::string era = randomBytes(kEraBytes);
    return check(::pwrite(m_file.get(), era.data(), era.size(), 0), "write the lock of", indexFolder(m_home));
}

Result<> IndexLock::add(const RunFile& run, std::string_view bytes) {
    const std::string unfinished = joinPath(indexFolder(m_home), kUnfinishedRun);
    const std::string path = joinPath(indexFolder(m_home), run.name());
    TRY(destroy(std::string(kUnfinishedRun)));
    const Fd file = TRY(openFile(unfinished, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR));
    Result<> written = writeAll(file.get(), bytes);
    if (written) written = check(::fdatasync(file.get()), "write", unfinished);
    // On a full disk the log needs the space more.
    TRY(destroy(written ? run.name() : std::string(kUnfinishedRun)));
    TRY(written);
    return check(::rename(unfinished.c_str(), path.c_str()), "create", path);
}

Result<> IndexLock::keepOnly(std::span<const RunFile> runs) {
    std::vector<std::string> kept(runs.size());
    std::ranges::transform(runs, kept.begin(), &RunFile::name);
    std::ranges::sort(kept);
    for (const std::string& name : TRY(runNames(m_home)))
        if (!std::ranges::binary_search(kept, name)) TRY(destroy(name));
    return {};
}

Result<> IndexLock::destroy(const std::string& name) {
    const std::string path = joinPath(indexFolder(m_home), name);
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0) return errno == ENOENT ? Result<>() : systemError("open", path);
    if (S_ISREG(status.st_mode)) {
        const Fd file = TRY(openFile(path, O_WRONLY | O_NOFOLLOW));
        TRY(overwriteWithZeros(file, path));
    }
    return removeTree(path);
}

} // namespace gatehouse::audit
