#include "broker/forward/checkpoint_file.h"

#include "broker/net/dial/patience.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <mutex>
#include <thread>

namespace gatehouse::forward {
namespace {

Result<> appendDurably(const std::string& path, std::string_view note, const protocol::Home& home) {
    // Closing a descriptor of the database would also drop SQLite's locks on it.
    if (TRY(resolveLinks(path)).starts_with(joinPath(TRY(resolveLinks(home.state)), "audit.")))
        return fail("that is one of the log's own files; name one that is kept elsewhere");
    // Its folder is not made: one that is missing may be a disk that is not mounted.
    const auto file =
        openFile(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (!file && file.error().code == ENOENT)
        return fail("the folder {} is missing; mount it or create it", parentOf(path));
    if (!file && file.error().code == ELOOP) return fail("{} is a link; name the file itself", path);
    if (!file) return Failure(file.error());
    const struct stat status = TRY(statusOf(*file));
    if (!S_ISREG(status.st_mode)) return fail("{} is not a plain file", path);
    // The empty line parts it from a note that a full disk cut short.
    TRY(writeAll(file->get(), fmt::format("{}{}", status.st_size > 0 ? "\n" : "", note)));
    TRY(check(::fdatasync(file->get()), "save", path));
    if (status.st_size > 0) return {};
    if (const auto folder = openFile(parentOf(path), O_RDONLY | O_DIRECTORY)) ::fsync(folder->get());
    return {};
}

} // namespace

struct CheckpointFile::Append {
    std::mutex mutex;
    net::Errand* owner = nullptr;    ///< Changed on the loop alone, under the mutex.
    std::optional<Result<>> outcome; ///< The loop's.
};

CheckpointFile::CheckpointFile(net::Errand& errand, std::string path, protocol::Home home)
    : m_errand(errand), m_path(std::move(path)), m_home(std::move(home)) {}

CheckpointFile::~CheckpointFile() {
    if (!m_append) return;
    const std::scoped_lock lock(m_append->mutex);
    m_append->owner = nullptr;
}

Task<Result<>> CheckpointFile::write(std::string_view bytes) {
    const net::Patience patience(m_errand, kStepLimit);
    for (bool isOurs = false; !patience.isOver();) {
        if (!m_append) {
            startAppend(std::string(bytes));
            isOurs = true;
        } else if (!m_append->outcome) {
            co_await m_errand.changed.wait();
        } else if (const auto ended = std::exchange(m_append, nullptr); isOurs) {
            co_return *ended->outcome;
        }
    }
    co_return patience.failure("its file system");
}

void CheckpointFile::startAppend(std::string bytes) {
    m_append = std::make_shared<Append>();
    m_append->owner = &m_errand;
    const auto work = [append = m_append, path = m_path, home = m_home, note = std::move(bytes)] {
        Result<> outcome = appendDurably(path, note, home);
        const std::scoped_lock lock(append->mutex);
        if (!append->owner) return;
        append->owner->loop.post([append, outcome = std::move(outcome)] {
            append->outcome = outcome;
            if (append->owner) append->owner->changed.notify();
        });
    };
    try {
        std::thread(work).detach();
    } catch (const std::system_error& error) {
        m_append->outcome = fail("cannot start a thread: {}", error.what());
    }
}

} // namespace gatehouse::forward
