#pragma once

#include "broker/guard/scanner/scanner.h"
#include "sandbox/os/json.h"

// What a guard model is asked, and how its answer is read.
namespace gatehouse::guard {

struct Judgement {
    bool isSafe = false;
    std::vector<std::string> categories; ///< Llama Guard's, such as "S7".
};

/// The body of a POST to /chat/completions.
json::object questionForModel(std::string_view model, Direction direction, std::string_view text);

/// From the body of the reply. An error never repeats the model's words, since events hold it.
Result<Judgement> readJudgement(std::string_view body);

} // namespace gatehouse::guard
