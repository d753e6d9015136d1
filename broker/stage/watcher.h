#pragma once

#include "sandbox/os/fd.h"

#include <atomic>
#include <map>
#include <optional>
#include <thread>
#include <unordered_map>

// Watches tell what changed, so that a call costs the same however large its stage and workspace are.
// Where the kernel has none to give, the answer is "everything", which is slower and just as right.
namespace gatehouse::stage {

/// Whether what lies below a path may have changed with it.
enum class Reach { Itself, Below };

struct Touched {
    bool everything = false;
    std::map<std::string, Reach> paths; ///< Relative.

    bool isEmpty() const { return !everything && paths.empty(); }
};

/// Hears of changes in the folders that it is given.
class Watcher {
public:
    Watcher();
    ~Watcher();

    /// False once any watch could not be had.
    bool isWorking() const { return static_cast<bool>(m_events); }

    /// An error has code EACCES; any other failure ends the watching.
    Result<> add(const Fd& folder, const std::string& path);
    void giveUp();

    /// What has happened since the last time.
    Touched take();

private:
    Fd m_events;
    std::unordered_map<int, std::string> m_folders;
};

/// Watches a whole real folder. Setting that up takes a walk, which happens in the background.
class TreeWatcher {
public:
    explicit TreeWatcher(std::string root) : m_root(std::move(root)) {}

    /// Does nothing if it has started.
    void start();
    Touched take();

private:
    void watchBelow(const Fd& parent, const std::string& name, const std::string& path,
                    const std::stop_token& stop);

    std::string m_root;
    std::optional<Watcher> m_watcher;
    std::atomic<bool> m_isReady = false;
    bool m_wasReady = false;
    std::jthread m_walk;
};

} // namespace gatehouse::stage
