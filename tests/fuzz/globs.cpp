// Each input is a pattern, a line feed, and a text to match.

#include "broker/policy/glob.h"
#include "sandbox/files/glob.h"
#include "sandbox/os/paths.h"
#include "tests/fuzz/target.h"

#include <fnmatch.h>
#include <re2/re2.h>

#include <algorithm>

namespace gatehouse::fuzz {
namespace {

/// Whether the C library's matcher reads it as ours do.
bool suitsFnmatch(std::string_view text, std::string_view differing) {
    return text.size() < 100 &&
           std::ranges::all_of(
               text, [](unsigned char byte) { return byte > 0 && byte < 0x80; }) &&
           text.find_first_of(differing) == std::string_view::npos;
}

bool matchesInC(std::string_view pattern, std::string_view text, int flags) {
    return ::fnmatch(std::string(pattern).c_str(), std::string(text).c_str(), flags) == 0;
}

bool runCommandGlob(std::string_view input) {
    const auto [pattern, text] = firstLineAndRest(input);
    const auto glob = policy::Glob::compile(pattern);
    if (!glob) return false;
    const bool matches = glob->matches(text);
    if (suitsFnmatch(pattern, "[\\") && suitsFnmatch(text, ""))
        expect(matches == matchesInC(pattern, text, 0), "fnmatch agrees");
    return matches;
}

Seeds commandGlobSeeds() {
    return {"git * --force*\ngit push\n --force-with-lease", "ls ?.\\*\nls é.*"};
}

void checkPathPattern(const std::string& spelling, const policy::PathPattern& pattern,
                      const std::string& path) {
    if (!pattern.covers(path)) return;
    expect(pattern.covers(joinPath(path, "below")), "a pattern covers all below what it matches");
    // The walk that builds a sandbox's view would miss it otherwise.
    for (std::string folder = path; folder != pattern.prefix();) {
        folder = parentOf(folder);
        expect(pattern.covers(folder) || pattern.couldMatchBelow(folder),
               "the way to a match is not passed over");
    }
    if (spelling.starts_with('/') && !spelling.contains("**"))
        expect(componentsOf(path).size() >= componentsOf(normalPath(spelling)).size(),
               "each name takes a name");
}

bool runPathPattern(std::string_view input) {
    const auto [written, text] = firstLineAndRest(input);
    const std::string path = normalPath(text);
    bool isCovered = false;
    const auto spellings = policy::expandBraces(std::string(written)).value_or(std::vector<std::string>());
    for (const std::string& spelling : spellings) {
        const auto pattern = policy::PathPattern::compile(spelling, "/home/me");
        if (!pattern) continue;
        isCovered = pattern->covers(path, "/home/me") || isCovered;
        if (pattern->anchor() != policy::PathPattern::Anchor::Workspace)
            checkPathPattern(spelling, *pattern, path);
    }
    return isCovered;
}

Seeds pathPatternSeeds() {
    return {"**/*.{key,pem}\n/srv/a/b.pem", "~/p?/[a-c]*/**/x\\*\n/home/me/p1/b/c/x*/y",
            "src/[!.]*\n/home/me/src/a", "/srv/a[+-9]b/*\n/srv/a.b/c"};
}

bool runSearchGlob(std::string_view input) {
    const auto [glob, path] = firstLineAndRest(input);
    const auto regex = sandbox::files::globToPattern(glob);
    if (!regex) return false;
    const RE2 compiled(*regex, RE2::Quiet);
    const bool matches = RE2::FullMatch(std::string(path), compiled);
    const bool isPlain = glob.contains('/') && !glob.contains("**") && !glob.starts_with("./");
    if (isPlain && suitsFnmatch(glob, "[{\\") && suitsFnmatch(path, ""))
        expect(matches == matchesInC(glob, path, FNM_PATHNAME), "fnmatch agrees");
    if (glob.contains('/') && !glob.contains("**") && matches)
        expect(std::ranges::count(path, '/') <= std::ranges::count(glob, '/'), "only ** crosses folders");
    return matches;
}

Seeds searchGlobSeeds() {
    return {"*.{cpp,h}\nsrc/a.h", "./src/**/[!_]?\\*\nsrc/a/bc*", "src/*.?\nsrc/a.c", "src/a[+-9]b\nsrc/a.b"};
}

} // namespace

GATEHOUSE_FUZZ("command-globs", runCommandGlob, commandGlobSeeds)
GATEHOUSE_FUZZ("path-globs", runPathPattern, pathPatternSeeds)
GATEHOUSE_FUZZ("search-globs", runSearchGlob, searchGlobSeeds)

} // namespace gatehouse::fuzz
