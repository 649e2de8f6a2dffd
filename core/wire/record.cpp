#include "core/wire/record.h"

#include <set>

namespace turnscope::wire {
namespace {

bool hasEscapedKey(const JsonNode &object)
{
    return object.hasEscapes && std::ranges::any_of(object.members, [](const JsonMember &member) {
               return member.key.raw.find('\\') != std::string_view::npos;
           });
}

} // namespace

MemberReader::MemberReader(const JsonNode &object, TextOwner owner, std::vector<ShapeFault> &faults)
    : m_object(object),
      m_owner(std::move(owner)),
      m_faults(faults),
      m_escapedKeys(hasEscapedKey(object))
{}

std::optional<JsonValue> MemberReader::find(std::string_view key)
{
    m_asked.at(m_askedCount++) = key;
    for (auto member = m_object.members.rbegin(); member != m_object.members.rend(); ++member) {
        const std::string_view quoted = member->key.raw;
        if (m_escapedKeys
                ? member->key.equals(key)
                : quoted.size() == key.size() + 2 && quoted.substr(1, key.size()) == key) {
            ++m_foundCount;
            return member->value;
        }
    }
    return std::nullopt;
}

std::optional<JsonValue> MemberReader::require(std::string_view key)
{
    const auto value = find(key);
    // Of an object that has lost several keys, the first says enough.
    if (!value && (m_faults.empty() || m_faults.back().kind != ShapeFault::Kind::MissingKey))
        reject(ShapeFault::Kind::MissingKey, key, {}, m_object.value.raw);
    return value;
}

void MemberReader::finish()
{
    if (m_foundCount == m_object.members.size())
        return;
    const auto asked = std::span(m_asked).first(m_askedCount);
    std::set<std::string> seen;
    std::set<std::string> repeated;
    bool anyUnknown = false;
    for (const JsonMember &member : m_object.members) {
        const std::string key = member.key.string().value_or("");
        if (std::ranges::find(asked, key) == asked.end()) {
            if (!std::exchange(anyUnknown, true))
                reject(ShapeFault::Kind::UnknownKey, key, joinNames(asked), member.key.raw);
        } else if (!seen.insert(key).second && repeated.insert(key).second) {
            reject(ShapeFault::Kind::RepeatedKey, key, {}, member.key.raw);
        }
    }
}

void MemberReader::reject(ShapeFault::Kind kind, std::string_view key, std::string expected,
                          std::string_view found)
{
    m_faults.push_back({kind, std::string(key), std::move(expected), found});
}

} // namespace turnscope::wire
