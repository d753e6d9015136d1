#pragma once

#include "sandbox/files/operations.h"
#include "sandbox/files/request.h"
#include "sandbox/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

using sandbox::FileOperation;

struct FileReply {
    json::object whole;

    std::string text() const { return textAt(whole, "text"); }
    std::string error() const { return textAt(whole, "error"); }
    const json::object& facts() const { return objectAt(whole, "facts"); }
    std::string content() const { return textAt(facts(), "content"); }
    bool truncated() const { return flagAt(facts(), "truncated"); }
};

/// A workspace in which the file tools are asked as the broker asks them.
class FileTools : public Scratch {
public:
    std::string request(FileOperation operation, std::string_view name, json::object arguments = {}) const {
        json::object message{
            {"operation", nameOf(operation)}, {"path", normalPath(name, path())}, {"workspace", path()}};
        message["arguments"] = std::move(arguments);
        return json::serialize(message);
    }

    FileReply ask(FileOperation operation, std::string_view name, json::object arguments = {}) const {
        return {sandbox::files::answer(request(operation, name, std::move(arguments)))};
    }
};

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    for (std::size_t count = 0; count < times; ++count)
        whole += text;
    return whole;
}

} // namespace gatehouse::test
