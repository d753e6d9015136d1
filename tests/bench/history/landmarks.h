#pragma once

#include <string_view>

// What every generated history holds, for a benchmark to look for.
namespace gatehouse::bench {

constexpr std::string_view kCommonWord = "error";  ///< In about one call in five.
constexpr std::string_view kRareWord = "zanzibar"; ///< In one command's output in each tenth of the year.
constexpr std::string_view kSeveralWords = "test failed timeout";

constexpr std::string_view kBusyAgent = "claude";
constexpr std::string_view kRareAgent = "aider";

constexpr std::string_view kBusyFolder = "/home/user/code/shop";
constexpr std::string_view kBusyFile = "/home/user/code/shop/README.md";
constexpr std::string_view kRareFile = "/home/user/Documents/taxes.csv"; ///< Asked for as often as kRareWord.

constexpr std::string_view kBusyHost = "packages.example.com";
constexpr std::string_view kRareHost = "drop.example.net"; ///< Refused to the commands that print kRareWord.

} // namespace gatehouse::bench
