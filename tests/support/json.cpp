#include "tests/support/json.h"

#include <stdexcept>

namespace turnscope::test {

Json::Json(std::string_view text) : m_owner(wire::share(wire::Buffer(text)))
{
    wire::JsonNode node;
    if (!wire::readJson(m_owner->view(), node))
        throw std::runtime_error("not JSON: " + std::string(text));
    m_value = node.value;
}

Json Json::operator[](std::string_view key) const
{
    const wire::JsonNode node = wire::expand(m_value);
    const wire::JsonValue *value = node.find(key);
    if (value == nullptr)
        throw std::runtime_error("no key " + std::string(key) + " in " + raw().substr(0, 300));
    return {m_owner, *value};
}

bool Json::has(std::string_view key) const
{
    return wire::expand(m_value).find(key) != nullptr;
}

std::vector<Json> Json::items() const
{
    std::vector<Json> items;
    for (const wire::JsonMember &member : wire::expand(m_value).members)
        items.push_back({m_owner, member.value});
    return items;
}

std::vector<std::string> Json::keys() const
{
    std::vector<std::string> keys;
    for (const wire::JsonMember &member : wire::expand(m_value).members)
        keys.push_back(member.key.string().value());
    return keys;
}

} // namespace turnscope::test
