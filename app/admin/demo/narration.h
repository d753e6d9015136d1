#pragma once

#include <string_view>

// How the demo speaks. Everything is escaped and wrapped on its way to the terminal.
namespace gatehouse::app::demo {

void heading(std::string_view text);
void remark(std::string_view text);

/// Lines to copy, which are therefore never wrapped.
void showExample(std::string_view text);

/// A call that the agent makes, and what came of it.
void showCall(std::string_view tool, std::string_view subject);
void showOutput(std::string_view text);
void showEdit(std::string_view before, std::string_view after);
void showRefusal(std::string_view reason);

/// Something that the demo has checked.
void confirm(std::string_view text);

/// Leaves the cursor after `prompt`.
void question(std::string_view description, std::string_view prompt);

} // namespace gatehouse::app::demo
