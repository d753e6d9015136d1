#pragma once

#include "sandbox/os/process.h"

// Small questions about this machine. Whatever cannot be examined counts as absent.
namespace gatehouse::sandbox::host {

/// A variable's value, or empty.
std::string variable(const Environment& environment, const std::string& name);

/// The absolute path that a variable holds, or `otherwise`.
std::string pathVariable(const Environment& environment, const std::string& name,
                         const std::string& otherwise = {});

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);

/// Whether `name` matches one of the space-separated shell patterns.
bool matchesAny(const std::string& name, std::string_view patterns);

/// Whether anything has that name, be it a dangling link.
bool exists(const std::string& path);

/// The entries of `folder` that match one of the space-separated shell patterns, as full paths.
std::vector<std::string> entriesMatching(const std::string& folder, std::string_view patterns);

/// A settings file's text without its byte order mark. Empty if it is missing or implausibly large.
std::string settingsText(const std::string& path);

/// The way to a file that exists.
struct Trail {
    std::vector<std::string> links; ///< Each link on the way, by its own real place.
    std::string end;
    mode_t mode = 0; ///< Of the end.

    /// Whether something in `folder` decides where the trail leads.
    bool isSteeredFrom(std::string_view folder) const;
};
std::optional<Trail> follow(const std::string& path);

/// Whether `path` is in a tree that the sandbox makes for itself or never has: /run, /proc, /sys, /dev.
bool isRuntimePath(std::string_view path);

} // namespace gatehouse::sandbox::host
