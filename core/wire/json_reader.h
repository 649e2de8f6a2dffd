#pragma once

#include "core/wire/limits.h"

#include <tl/expected.hpp>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turnscope::wire {

[[nodiscard]] bool isUtf8(std::string_view bytes);

/// The source text of a JSON value that is known to be valid. It points into a Buffer.
struct JsonValue {
    std::string_view raw;

    [[nodiscard]] bool isString() const { return raw.starts_with('"'); }
    [[nodiscard]] bool isObject() const { return raw.starts_with('{'); }
    [[nodiscard]] bool isArray() const { return raw.starts_with('['); }
    [[nodiscard]] bool isNull() const { return raw == "null"; }

    /// The text of a string. Only one with escapes is copied, into `scratch`.
    [[nodiscard]] std::optional<std::string_view> string(std::string &scratch) const;
    [[nodiscard]] std::optional<std::string> string() const;
    [[nodiscard]] bool equals(std::string_view text) const;

    /// Gives nothing for `1.0`, `1e1`, `-0` and values outside the type's range.
    template <std::integral Integer>
    [[nodiscard]] std::optional<Integer> integer() const
    {
        Integer number = 0;
        const char *end = raw.data() + raw.size();
        const auto [stop, error] = std::from_chars(raw.data(), end, number);
        if (error != std::errc() || stop != end || raw == "-0")
            return std::nullopt;
        return number;
    }
};

/// A member of an object, or an item of an array, whose key is then empty.
struct JsonMember {
    JsonValue key;
    JsonValue value;
};

/// A value with its direct children, in order and with repeated keys kept. readJson() keeps the
/// first 4,096 and expand() the first 2^20, which is more than any valid input has.
struct JsonNode {
    JsonValue value;
    std::vector<JsonMember> members;
    bool hasEscapes = true; ///< False if there is known to be no backslash in it.

    /// The last member with this key, which is the one the reference uses.
    [[nodiscard]] const JsonValue *find(std::string_view key) const;
};

struct JsonFault {
    enum class Kind {
        Syntax,
        CutOff,
        NotUtf8,
        ControlCharacter,
        BadEscape,
        BadNumber,
        TrailingText,
        TooDeep,
    };
    Kind kind;
    std::size_t offset; ///< From the start of the text that was read.
};

/// Checks all of `text`, which must be a view into a Buffer, and describes its top level in `node`,
/// whose storage is reused. At most `depthLimit` arrays and objects may be open at once.
[[nodiscard]] tl::expected<void, JsonFault> readJson(std::string_view text, JsonNode &node,
                                                     std::size_t depthLimit = maxJsonDepth);

/// The same, for when the children are of no interest.
[[nodiscard]] tl::expected<void, JsonFault> checkJson(std::string_view text,
                                                      std::size_t depthLimit = maxJsonDepth);

/// The children of a value that has been read already.
[[nodiscard]] JsonNode expand(JsonValue value);

} // namespace turnscope::wire
