#include "broker/guard/baseline/habit_file.h"

#include "broker/audit/hash.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace gatehouse::guard {
namespace {

constexpr std::int64_t kHabitsVersion = 1;
constexpr std::size_t kLargestHabitFile = 16 * 1024 * 1024;
constexpr std::int64_t kLargestHabitCount = std::int64_t{1} << 50;
constexpr std::int64_t kMillionths = 1'000'000;

Result<std::int64_t> habitNumber(const json::value* value, std::string_view key, std::int64_t largest) {
    if (!value || !value->is_int64() || value->get_int64() < 0 || value->get_int64() > largest)
        return fail("`{}` is missing or out of range", key);
    return value->get_int64();
}

template <typename Numbers>
Result<> readHabitNumbers(const json::object& file, std::string_view key, std::int64_t largest,
                          Numbers& into) {
    const json::array& given = arrayAt(file, key);
    if (given.size() != into.size()) return fail("`{}` has the wrong length", key);
    for (std::size_t index = 0; index < into.size(); ++index)
        into[index] =
            static_cast<typename Numbers::value_type>(TRY(habitNumber(&given[index], key, largest)));
    return {};
}

Result<Habits> habitsIn(const json::object& file) {
    const auto number = [&](std::string_view key, std::int64_t largest) {
        return habitNumber(file.if_contains(key), key, largest);
    };
    if (integerAt(file, "version") != kHabitsVersion) return fail("it has no version");
    Habits habits;
    habits.salt = static_cast<std::uint32_t>(TRY(number("salt", UINT32_MAX)));
    habits.calls = TRY(number("calls", kLargestHabitCount));
    habits.minutes = TRY(number("minutes", kLargestHabitCount));
    habits.divergences = TRY(number("divergences", kLargestHabitCount));
    habits.meanDivergence = static_cast<double>(TRY(number("mean_ppm", kMillionths))) / kMillionths;
    habits.divergenceVariance = static_cast<double>(TRY(number("variance_ppm", kMillionths))) / kMillionths;
    habits.hosts.resize(std::min(arrayAt(file, "hosts").size(), kMaxKnownHosts));
    TRY(readHabitNumbers(file, "words", kMaxHabitBytes, habits.tokens.words));
    TRY(readHabitNumbers(file, "shapes", kMaxHabitBytes, habits.tokens.shapes));
    TRY(readHabitNumbers(file, "busiest", kLargestHabitCount, habits.busiest));
    TRY(readHabitNumbers(file, "hosts", UINT32_MAX, habits.hosts));
    return habits;
}

std::string formatHabits(const Habits& habits) {
    const auto list = [](const auto& numbers) { return json::array(numbers.begin(), numbers.end()); };
    json::object file{{"version", kHabitsVersion},
                      {"salt", habits.salt},
                      {"calls", habits.calls},
                      {"minutes", habits.minutes},
                      {"divergences", habits.divergences},
                      {"mean_ppm", std::llround(habits.meanDivergence * kMillionths)},
                      {"variance_ppm", std::llround(habits.divergenceVariance * kMillionths)}};
    file["words"] = list(habits.tokens.words);
    file["shapes"] = list(habits.tokens.shapes);
    file["busiest"] = list(habits.busiest);
    file["hosts"] = list(habits.hosts);
    return json::serialize(file) + '\n';
}

Result<> makeRoomForHabits(const std::string& path) {
    // Not its parents: a broker also stops because its state folder was removed.
    if (::mkdir(path.c_str(), S_IRWXU) != 0 && errno != EEXIST) return systemError("create the folder", path);
    const Fd folder = TRY(openFile(path, O_PATH | O_DIRECTORY));
    std::vector<std::string> files = TRY(listFolder(folder));
    if (files.size() < kMaxHabitFiles) return {};
    std::multimap<std::time_t, std::string> byAge;
    for (std::string& name : files)
        if (struct stat status{}; ::fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0)
            byAge.emplace(status.st_mtime, std::move(name));
    for (; byAge.size() >= kMaxHabitFiles; byAge.erase(byAge.begin()))
        ::unlinkat(folder.get(), byAge.begin()->second.c_str(), 0);
    return {};
}

} // namespace

std::string habitFileOf(std::string_view agent) {
    return fmt::format("{}/{:.32}.json", kHabitsFolder, audit::toHex(audit::bytesOf(audit::sha256({agent}))));
}

LoadedHabits loadHabits(const std::string& path) {
    const Habits fresh{.salt = std::random_device()()};
    const auto text = readFile(path, kLargestHabitFile);
    if (!text && text.error().code == ENOENT) return {fresh};
    if (!text && text.error().code != EFBIG)
        return {fresh,
                fmt::format("This agent's history starts afresh and is not saved: {}.", text.error().message),
                false};
    const auto file = text ? parseObject(*text) : fail("it is too large");
    if (file && integerAt(*file, "version") > kHabitsVersion)
        return {fresh,
                fmt::format("This agent's history in {} was written by a newer Gatehouse, so it is neither "
                            "used nor changed; upgrade this one.",
                            path),
                false};
    auto habits = file ? habitsIn(*file) : fail("it is not a JSON object");
    if (habits) return {std::move(*habits)};
    const std::string aside = path + ".damaged";
    const bool isAside = ::rename(path.c_str(), aside.c_str()) == 0;
    return {fresh,
            fmt::format("This agent's history is damaged ({}), so it starts afresh; the old file is {}.",
                        habits.error().message, isAside ? aside : path),
            isAside};
}

Result<> saveHabits(const std::string& path, const Habits& habits) {
    if (::access(path.c_str(), F_OK) != 0) TRY(makeRoomForHabits(parentOf(path)));
    return replaceFile(path, formatHabits(habits));
}

} // namespace gatehouse::guard
