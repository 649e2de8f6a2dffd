#include "core/scenario/object_reader.h"

#include "core/wire/json_text.h"

namespace turnscope::scenario {
namespace {

using wire::ShapeFault;
using Problem = ScenarioError::Problem;

std::size_t lineOf(const ObjectReader::File &file, std::string_view part)
{
    return wire::lineAt(file.text, rangeIn(file.text, part).offset);
}

bool isJournal(const wire::JsonNode &root)
{
    if (root.value.isArray())
        return !root.members.empty() &&
               wire::expand(root.members.front().value).find("seq") != nullptr;
    return root.find("entries") != nullptr && root.find("schema") != nullptr;
}

} // namespace

tl::expected<wire::JsonNode, ScenarioError> parseForPeople(std::string_view text)
{
    text = wire::withoutTrailingSpace(wire::withoutByteOrderMark(text));
    if (text.empty())
        return tl::unexpected(ScenarioError{Problem::Empty});
    wire::JsonNode root;
    if (const auto parsed = wire::readJson(text, root); !parsed) {
        const auto [kind, offset] = parsed.error();
        const std::string_view rest = text.substr(offset, 24);
        return tl::unexpected(
            ScenarioError{.cause = kind,
                          .line = wire::lineAt(text, offset),
                          .found = std::string(rest.substr(0, rest.find_first_of("\r\n")))});
    }
    if (isJournal(root))
        return tl::unexpected(ScenarioError{Problem::IsAJournal});
    return root;
}

ObjectReader::ObjectReader(File &file, wire::JsonValue value)
    : m_file(file), m_node(wire::expand(value)), m_members(m_node, file.owner, m_faults)
{}

void ObjectReader::with(File &file, std::string_view name, wire::JsonValue value,
                        const std::function<void(ObjectReader &)> &read)
{
    ObjectReader reader(file, value);
    if (value.isObject()) {
        read(reader);
        if (!reader.m_allowsOtherKeys)
            reader.m_members.finish();
    } else {
        reader.m_members.reject(ShapeFault::Kind::NotAnObject, name, {}, value.raw);
    }
    reader.finish();
}

void ObjectReader::finish()
{
    // A mistyped key also leaves a key missing, and is the better thing to point at.
    auto fault = std::ranges::find(m_faults, ShapeFault::Kind::UnknownKey, &ShapeFault::kind);
    if (fault == m_faults.end())
        fault = m_faults.begin();
    if (fault != m_faults.end()) {
        ScenarioError error = {fault->kind, lineOf(m_file, fault->found), fault->key,
                               fault->expected, std::string(fault->found.substr(0, 80))};
        if (!m_file.error || error.line < m_file.error->line)
            m_file.error = std::move(error);
    } else if (!m_file.error) {
        m_file.error = m_problem;
    }
}

std::optional<Bytes> ObjectReader::bytes(std::string_view key, std::string_view hexKey)
{
    auto text = get<std::string>(key);
    const auto hex = get<wire::HexBytes>(hexKey);
    if (text && hex)
        refuse(Problem::Conflict, hexKey, std::string(key));
    return hex ? hex->bytes() : text;
}

std::vector<wire::JsonMember> ObjectReader::items(std::string_view key)
{
    const auto list = m_members.find(key);
    if (list && list->isArray())
        return wire::expand(*list).members;
    if (list)
        refuseValue(key, "[...]");
    return {};
}

std::optional<std::vector<std::string>> ObjectReader::strings(std::string_view key)
{
    std::vector<std::string> texts;
    for (const wire::JsonMember &item : items(key))
        texts.push_back(m_members.read<std::string>(key, item.value).value_or(""));
    return has(key) ? std::optional(std::move(texts)) : std::nullopt;
}

void ObjectReader::object(std::string_view key, const std::function<void(ObjectReader &)> &read)
{
    if (const auto value = m_members.find(key))
        with(m_file, key, *value, read);
}

void ObjectReader::objects(std::string_view key, const std::function<void(ObjectReader &)> &read)
{
    for (const wire::JsonMember &item : items(key)) {
        if (m_file.error)
            return;
        with(m_file, key, item.value, read);
    }
}

void ObjectReader::atMostOne(std::initializer_list<std::string_view> keys)
{
    std::optional<std::string_view> first;
    for (const std::string_view key : keys) {
        if (has(key) && first)
            refuse(Problem::Conflict, key, std::string(*first));
        else if (has(key))
            first = key;
    }
}

void ObjectReader::exactlyOne(std::initializer_list<std::string_view> keys)
{
    atMostOne(keys);
    if (std::ranges::none_of(keys, [this](std::string_view key) { return has(key); }))
        refuse(Problem::NeedsOneOf, {}, joinNames(keys));
}

void ObjectReader::refuse(Problem problem, std::string_view key, std::string detail)
{
    if (m_problem)
        return;
    const wire::JsonValue *value = m_node.find(key);
    m_problem = {problem, lineOf(m_file, (value != nullptr ? *value : m_node.value).raw),
                 std::string(key), std::move(detail)};
}

void ObjectReader::refuseValue(std::string_view key, std::string expected)
{
    m_members.reject(ShapeFault::Kind::BadValue, key, std::move(expected), m_node.find(key)->raw);
}

} // namespace turnscope::scenario
