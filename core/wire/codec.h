#pragma once

#include "core/wire/json_reader.h"
#include "core/wire/json_writer.h"
#include "core/wire/names.h"

namespace turnscope::wire {

enum class FieldType { Digest, Text, Choice, Bytes, Number, Composite };

/// Keeps the text being read alive for values that point into it.
using TextOwner = std::shared_ptr<const void>;

/// How one C++ type is read from one JSON value. `expected()` names what read() accepts.
template <class Value>
struct Codec;

template <>
struct Codec<Digest> {
    static constexpr FieldType type = FieldType::Digest;
    static std::string expected() { return "sha256:[0-9a-f]{64}"; }
    static std::optional<Digest> read(JsonValue value, const TextOwner & /*owner*/)
    {
        if (value.isString() && value.raw.size() == Digest::textBytes + 2) // No room for an escape.
            return Digest::parse(value.raw.substr(1, Digest::textBytes));
        return Digest::parse(value.string().value_or(""));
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
    static constexpr FieldType type = FieldType::Number;
    static std::string expected()
    {
        using Range = std::numeric_limits<Integer>;
        return std::to_string(Range::min()).append("..").append(std::to_string(Range::max()));
    }
    static std::optional<Integer> read(JsonValue value, const TextOwner & /*owner*/)
    {
        return value.integer<Integer>();
    }
};

template <class Tag>
struct Codec<Ordinal<Tag>> : Codec<std::uint32_t> {
    static std::optional<Ordinal<Tag>> read(JsonValue value, const TextOwner & /*owner*/)
    {
        const auto number = value.integer<std::uint32_t>();
        return number ? std::optional(Ordinal<Tag>{*number}) : std::nullopt;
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

} // namespace turnscope::wire
