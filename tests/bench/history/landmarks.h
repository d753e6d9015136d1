#pragma once

#include <string_view>

// What every generated history holds, for a benchmark to look for.
namespace gatehouse::bench {

constexpr std::string_view kCommonWord = "error";  ///< In about one call in five.
constexpr std::string_view kRareWord = "zanzibar"; ///< In one command's output in each tenth of the year.
constexpr std::string_view kSeveralWords = "test failed timeout";

constexpr std::string_view kBusyAgent = "claude";
constexpr std::string_view kRareAgent = "aider";

constexpr std::string_view kBusyFolder = "/home/dana/code/shop";
constexpr std::string_view kBusyFile = "/home/dana/code/shop/README.md";
constexpr std::string_view kRareFile = "/home/dana/Documents/taxes.csv"; ///< Asked for as often as kRareWord.

constexpr std::string_view kBusyHost = "registry.npmjs.org";
constexpr std::string_view kRareHost = "drop.example.net"; ///< Refused to the commands that print kRareWord.

} // namespace gatehouse::bench
