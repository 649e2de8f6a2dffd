#pragma once

#include "core/wire/json_reader.h"
#include "core/wire/json_writer.h"
#include "core/wire/names.h"

#include <span>
#include <tuple>

/// A record is a struct that lists its members once, in wire order, as
/// `static constexpr auto fields = std::tuple{Field{"key", &Struct::member}, ...}`.
/// Reading, writing and the description that views use all derive from that list.
namespace turnscope::wire {

template <class Record, class Value>
struct Field {
    using Type = Value;
    std::string_view key;
    Value Record::*member;
};
template <class Record, class Value>
Field(const char *, Value Record::*) -> Field<Record, Value>;

enum class FieldType { Digest, Text, Choice, Bytes, Signed, Unsigned };

struct FieldInfo {
    std::string_view key;
    FieldType type;
};

/// Keeps the text being read alive for values that point into it.
using TextOwner = std::shared_ptr<const void>;

/// How one C++ type is read and written. `expected()` names what read() accepts.
template <class Value>
struct Codec;

template <>
struct Codec<Digest> {
    static constexpr FieldType type = FieldType::Digest;
    static std::string expected() { return "sha256:[0-9a-f]{64}"; }
    static std::optional<Digest> read(JsonValue value, const TextOwner & /*owner*/)
    {
        std::string scratch;
        return Digest::parse(value.string(scratch).value_or(""));
    }
};

template <>
struct Codec<std::string> {
    static constexpr FieldType type = FieldType::Text;
    static std::string expected() { return "\"...\""; }
    static std::optional<std::string> read(JsonValue value, const TextOwner & /*owner*/)
    {
        return value.string();
    }
};

template <>
struct Codec<HexBytes> {
    static constexpr FieldType type = FieldType::Bytes;
    static std::string expected() { return "([0-9a-f]{2})*"; }
    static std::optional<HexBytes> read(JsonValue value, const TextOwner &owner)
    {
        std::string scratch;
        const auto hex = value.string(scratch);
        if (!hex || !isHex(*hex))
            return std::nullopt;
        if (scratch.empty())
            return HexBytes(*hex, owner);
        const auto unescaped = std::make_shared<const std::string>(std::move(scratch));
        return HexBytes(*unescaped, unescaped);
    }
};

template <>
struct Codec<bool> {
    static constexpr FieldType type = FieldType::Choice;
    static std::string expected() { return "true, false"; }
    static std::optional<bool> read(JsonValue value, const TextOwner & /*owner*/)
    {
        return value.raw == "true" || value.raw == "false" ? std::optional(value.raw == "true")
                                                           : std::nullopt;
    }
};

template <std::integral Integer>
struct Codec<Integer> {
    static constexpr FieldType type =
        std::is_signed_v<Integer> ? FieldType::Signed : FieldType::Unsigned;
    static std::string expected()
    {
        using Range = std::numeric_limits<Integer>;
        return std::to_string(Range::min()) + ".." + std::to_string(Range::max());
    }
    static std::optional<Integer> read(JsonValue value, const TextOwner & /*owner*/)
    {
        return value.integer<Integer>();
    }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static constexpr FieldType type = FieldType::Choice;
    static std::string expected() { return joinNames(wireNames(Enum{})); }
    static std::optional<Enum> read(JsonValue value, const TextOwner & /*owner*/)
    {
        std::string scratch;
        return fromName<Enum>(value.string(scratch).value_or(""));
    }
};

template <class Record>
inline constexpr auto fieldInfos = std::apply(
    [](const auto &...field) {
        return std::array{
            FieldInfo{field.key, Codec<typename std::decay_t<decltype(field)>::Type>::type}...};
    },
    Record::fields);

template <class Record>
void writeFields(JsonWriter &json, const Record &record)
{
    const auto write = [&]<class Value>(const Field<Record, Value> &field) {
        if constexpr (NamedEnum<Value>)
            json.key(field.key).plain(nameOf(record.*field.member));
        else
            json.member(field.key, record.*field.member);
    };
    std::apply([&](const auto &...field) { (write(field), ...); }, Record::fields);
}

/// An object does not have the keys and values that it should.
struct ShapeFault {
    enum class Kind { NotAnObject, UnknownKind, MissingKey, UnknownKey, RepeatedKey, BadValue };
    Kind kind;
    std::string key;
    std::string expected;
    std::string_view found; ///< The offending part of the text.
};

/// Hands out an object's members by key and notes every way in which they fall short.
/// Of a repeated key the last counts, as in the reference.
class MemberReader
{
public:
    MemberReader(const JsonNode &object, TextOwner owner, std::vector<ShapeFault> &faults);

    /// The member, or nothing if it is absent, which is not a fault.
    std::optional<JsonValue> find(std::string_view key);
    std::optional<JsonValue> require(std::string_view key);

    template <class Value>
    std::optional<Value> read(std::string_view key, JsonValue value)
    {
        auto result = Codec<Value>::read(value, m_owner);
        if (!result)
            reject(ShapeFault::Kind::BadValue, key, Codec<Value>::expected(), value.raw);
        return result;
    }
    template <class Value>
    std::optional<Value> require(std::string_view key)
    {
        const auto value = require(key);
        return value ? read<Value>(key, *value) : std::nullopt;
    }

    /// Fills `record`, and `sources` with each field's text (empty where it is missing or wrong).
    template <class Record>
    bool readFields(Record &record, std::vector<JsonValue> &sources)
    {
        bool whole = true;
        const auto readOne = [&]<class Value>(const Field<Record, Value> &field) {
            const auto source = require(field.key);
            auto value = source ? read<Value>(field.key, *source) : std::nullopt;
            sources.push_back(source && value ? *source : JsonValue{});
            if (value)
                record.*field.member = std::move(*value);
            else
                whole = false;
        };
        std::apply([&](const auto &...field) { (readOne(field), ...); }, Record::fields);
        return whole;
    }

    /// Reports the members that nobody asked for, as unknown or repeated.
    void finish();

    void reject(ShapeFault::Kind kind, std::string_view key, std::string expected,
                std::string_view found);

private:
    static constexpr std::size_t maxKeys = 32;

    const JsonNode &m_object;
    TextOwner m_owner;
    std::vector<ShapeFault> &m_faults;
    bool m_escapedKeys;
    std::array<std::string_view, maxKeys> m_asked;
    std::size_t m_askedCount = 0;
    std::size_t m_foundCount = 0;
};

} // namespace turnscope::wire
