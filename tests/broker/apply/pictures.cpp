#include "tests/broker/apply/pictures.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/mman.h>

#include <ranges>

namespace gatehouse::stage {
namespace {

using test::must;

void addContents(Tree& tree, const std::string& parent, Picture& picture) {
    for (const std::string& name : must(tree.list(parent))) {
        const std::string path = joinPath(parent, name);
        const FileState state = must(tree.stat(path)).state;
        const bool hasBytes = state.kind == FileKind::File || state.kind == FileKind::Link;
        picture[path] = {state.kind, state.mode, hasBytes ? must(tree.read(path, std::string::npos)) : ""};
        if (state.kind == FileKind::Folder) addContents(tree, path, picture);
    }
}

} // namespace

std::string describe(const Picture& picture) {
    std::string text;
    for (const auto& [path, thing] : picture)
        text += fmt::format("  {} {} {:o} {}\n", path, nameOf(thing.kind), thing.mode,
                            thing.bytes.size() > 40 ? sha256Of(thing.bytes) : thing.bytes);
    return text;
}

Picture pictureOf(const std::string& root) {
    Tree tree = must(Tree::open(root));
    Picture picture;
    addContents(tree, "", picture);
    return picture;
}

void draw(const std::string& root, const Picture& picture) {
    for (const auto& [name, thing] : picture) {
        const std::string path = joinPath(root, name);
        if (thing.kind == FileKind::Folder)
            must(makePrivateFolders(path));
        else if (thing.kind == FileKind::Link)
            must(check(::symlink(thing.bytes.c_str(), path.c_str()), "link", path));
        else
            must(writeAll(must(openFile(path, O_WRONLY | O_CREAT | O_TRUNC, 0600)).get(), thing.bytes));
    }
    for (const auto& [path, thing] : picture | std::views::reverse)
        if (thing.kind != FileKind::Link)
            must(check(::chmod(joinPath(root, path).c_str(), thing.mode), "set a mode"));
}

FileState stateOf(const Thing& thing) {
    if (thing.kind != FileKind::File && thing.kind != FileKind::Link) return {thing.kind, thing.mode};
    return {thing.kind, thing.mode, std::ssize(thing.bytes), sha256Of(thing.bytes)};
}

Step stepTo(const std::string& root, const std::string& path, const Thing& thing) {
    Step step{root, path, must(must(Tree::open(root)).examine(path)), stateOf(thing)};
    if (thing.kind == FileKind::Link) step.bytes = thing.bytes;
    if (thing.kind == FileKind::File)
        step.open = [bytes = thing.bytes]() -> Result<Fd> {
            Fd source = TRY(own(::memfd_create("contents", MFD_CLOEXEC), "make a file"));
            TRY(writeAll(source.get(), bytes));
            return source;
        };
    return step;
}

Site::Site(const Picture& picture) {
    draw(root, picture);
}

Plan Site::planOf(const Picture& steps) const {
    Plan plan;
    // Children come before their parents, since a plan may be in any order.
    for (const auto& [path, step] : steps | std::views::reverse)
        plan.steps.push_back(stepTo(root, path, step));
    return plan;
}

Plan Site::planTo(const Picture& wanted) const {
    Picture steps = wanted;
    for (const auto& [path, thing] : picture())
        if (steps[path] == thing) steps.erase(path);
    return planOf(steps);
}

Result<> Site::apply(Plan plan) const {
    return TRY(Transaction::prepare(history, std::move(plan)))->commit();
}

Result<> Site::undo(Plan more) const {
    return TRY(Transaction::prepareUndo(history, std::move(more)))->commit();
}

Picture everyKindBefore() {
    return {{"edited", file("old")},     {"deleted", file("bye", 0600)},
            {"same", file("same")},      {"script", file("#!/bin/sh")},
            {"link", linkTo("same")},    {"to folder", file("flat")},
            {"to file", folder()},       {"to file/inner", file("deep")},
            {"gone", folder(0555)},      {"gone/inner", file("locked in", 0)},
            {"read-only", folder(0555)}, {"read-only/secret", file("old secret", 0)},
            {"closed", folder(0)},       {"closed/inner", file("old inner")},
            {"private", folder()}};
}

Picture everyKindAfter() {
    return {{"edited", file("new")},
            {"added", file("hello")},
            {"same", file("same")},
            {"script", file("#!/bin/sh", 0755)},
            {"link", linkTo("edited")},
            {"to folder", folder(0555)},
            {"to folder/empty", folder(0)},
            {"to folder/inner", file("deeper", 0)},
            {"to file", file("flatter")},
            {"read-only", folder(0555)},
            {"read-only/secret", file("new secret", 0)},
            {"closed", folder(0)},
            {"closed/inner", file("new inner")},
            {"private", folder(0500)}};
}

} // namespace gatehouse::stage
