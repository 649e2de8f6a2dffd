#pragma once

#include "core/scenario/scenario_file.h"

#include <functional>

namespace turnscope::scenario {

/// Reads one object of a file that a person wrote. The first mistake is kept, with its line.
class ObjectReader
{
public:
    /// What the readers of one file share.
    struct File {
        std::string_view text;
        std::optional<ScenarioError> error;
        wire::TextOwner owner;
    };

    /// Calls `read` on the object, then refuses any key that it did not ask for. `name` is the key
    /// that the object stands under.
    static void with(File &file, std::string_view name, wire::JsonValue value,
                     const std::function<void(ObjectReader &)> &read);

    template <class Value>
    std::optional<Value> get(std::string_view key)
    {
        const auto value = m_members.find(key);
        return value ? m_members.read<Value>(key, *value) : std::nullopt;
    }
    /// Leaves `target` alone if the key is absent.
    template <class Value>
    void set(std::string_view key, Value &target)
    {
        if (auto value = get<Value>(key))
            target = std::move(*value);
    }
    template <class Value>
    Value require(std::string_view key)
    {
        return m_members.require<Value>(key).value_or(Value());
    }

    template <wire::Record Type>
    Type record()
    {
        Type read;
        m_members.readFields(read);
        return read;
    }
    /// Reads the members that the object under `key` has into a record, which keeps the rest.
    template <wire::Record Type>
    void overlay(std::string_view key, Type &target)
    {
        object(key, [&target](ObjectReader &in) {
            const auto read = [&]<class Value>(std::string_view name, Value &member) {
                if constexpr (wire::Record<Value>)
                    in.overlay(name, member);
                else
                    in.set(name, member);
            };
            std::apply([&](const auto &...field) { (read(field.key, target.*field.member), ...); },
                       Type::fields);
        });
    }
    template <wire::Record Type>
    void overlay(std::string_view key, std::optional<Type> &target)
    {
        has(key) ? overlay(key, target.emplace()) : ignore(key);
    }
    [[nodiscard]] std::string_view text() const { return m_node.value.raw; }
    std::optional<wire::JsonValue> raw(std::string_view key) { return m_members.find(key); }
    /// Whether there has been a mistake, so that what was read may not be usable.
    [[nodiscard]] bool hasFailed() const { return m_file.error || m_problem || !m_faults.empty(); }
    void ignore(std::string_view key) { m_members.find(key); }
    void ignoreTheRest() { m_allowsOtherKeys = true; }

    /// Text under `key`, or hex under `hexKey`.
    std::optional<Bytes> bytes(std::string_view key, std::string_view hexKey);
    std::optional<std::vector<std::string>> strings(std::string_view key);
    void object(std::string_view key, const std::function<void(ObjectReader &)> &read);
    /// Calls `read` on each object of a list, until there is a mistake.
    void objects(std::string_view key, const std::function<void(ObjectReader &)> &read);

    [[nodiscard]] bool has(std::string_view key) const { return m_node.find(key) != nullptr; }
    void atMostOne(std::initializer_list<std::string_view> keys);
    void exactlyOne(std::initializer_list<std::string_view> keys);
    /// Refuses the value under `key`, or the object if it has no such key.
    void refuse(ScenarioError::Problem problem, std::string_view key, std::string detail = {});
    void refuseValue(std::string_view key, std::string expected);

private:
    ObjectReader(File &file, wire::JsonValue value);
    std::vector<wire::JsonMember> items(std::string_view key);
    void finish();

    File &m_file;
    wire::JsonNode m_node;
    std::vector<wire::ShapeFault> m_faults;
    wire::MemberReader m_members;
    std::optional<ScenarioError> m_problem;
    bool m_allowsOtherKeys = false;
};

/// Parses a file that a person wrote, and that should not be a journal.
[[nodiscard]] tl::expected<wire::JsonNode, ScenarioError> parseForPeople(std::string_view text);

/// Reads such a file, whose top level `read` turns into a value.
template <class Value, class Read>
[[nodiscard]] tl::expected<Value, ScenarioError> readForPeople(const wire::Buffer &text, Read read)
{
    const auto root = parseForPeople(text.view());
    if (!root)
        return tl::unexpected(root.error());
    ObjectReader::File file = {text.view(), std::nullopt, nullptr};
    Value value;
    ObjectReader::with(file, {}, root->value, [&](ObjectReader &in) { value = read(in); });
    if (file.error)
        return tl::unexpected(std::move(*file.error));
    return value;
}

} // namespace turnscope::scenario
