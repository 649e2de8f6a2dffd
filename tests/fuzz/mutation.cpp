#include "tests/fuzz/mutation.h"

#include "core/wire/list_scanner.h"

#include <array>

namespace turnscope::fuzz {
namespace {

constexpr auto edgeValues = std::to_array<std::string_view>(
    {"0", "1", "2", "-1", "255", "4096", "65537", "2147483648", "4294967295", "9223372036854775807",
     "-9223372036854775808", "18446744073709551615", "null", "true", "\"\"", "[]", "{}",
     "\"\\u0061\"", "\"<script>\""});

/// The values of members, and the objects in lists.
std::vector<ByteRange> valuesIn(std::string_view json)
{
    std::vector<ByteRange> values;
    for (std::size_t at = 1; at < json.size(); ++at) {
        const std::size_t before = json.find_last_not_of(" \n", at - 1);
        const bool follows =
            before != Bytes::npos && before > 0 && json.substr(before - 1, 2) == "\":";
        if (json[at] != '{' && (!follows || json[at] == ' '))
            continue;
        if (const auto end = wire::findValueEnd(json, at))
            values.push_back({at, *end - at});
    }
    return values;
}

void renumber(Bytes &json)
{
    constexpr std::string_view key = "{\"seq\":";
    std::size_t seq = 0;
    for (std::size_t at = json.find(key); at != Bytes::npos; at = json.find(key, at)) {
        at += key.size();
        json.replace(at, json.find(',', at) - at, std::to_string(seq++));
    }
}

} // namespace

Bytes mutateValues(Bytes json, std::minstd_rand &random)
{
    const std::vector<ByteRange> values = valuesIn(json);
    if (values.empty())
        return json;
    const ByteRange target = values[random() % values.size()];
    const char opening = json[target.offset];
    ByteRange donor = target;
    for (int tries = 0; tries < 20 && (donor == target || json[donor.offset] != opening); ++tries)
        donor = values[random() % values.size()];
    const Bytes given = json.substr(donor.offset, donor.length);

    const auto choice = random() % 4;
    if (opening == '{' && choice == 0)
        json.insert(target.offset, given + ',');
    else if (opening == '{' && choice == 1)
        json.erase(target.offset, target.length + 1);
    else if (choice == 2 || (opening != '{' && opening != '"' && choice == 1))
        json.replace(target.offset, target.length, edgeValues.at(random() % edgeValues.size()));
    else
        json.replace(target.offset, target.length, given);
    renumber(json);
    return json;
}

} // namespace turnscope::fuzz
