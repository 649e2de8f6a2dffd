#pragma once

#include "core/policy/money.h"

#include <variant>

namespace turnscope::audit {

struct Money {
    std::int64_t minor = 0;
    std::optional<policy::Currency> currency; ///< Not every file names it.
};

/// A reading of the Unix clock.
struct Instant {
    std::int64_t millis = 0;
};

/// A named value from a header, a receipt or a binding.
struct Fact {
    using Value =
        std::variant<std::monostate, std::int64_t, std::uint64_t, std::string, Money, Instant>;

    template <class Type>
    Fact(std::string_view name, const Type &content)
        : key(name), value(valueOf(content)), isPayload(std::is_same_v<Type, wire::HexBytes>)
    {}

    /// The value as JSON.
    [[nodiscard]] std::string json() const;

    std::string_view key;
    Value value;
    bool isPayload; ///< Bytes that the agent was given or made, such as its task.

private:
    template <class Type>
    static Value valueOf(const Type &content)
    {
        if constexpr (requires { content.has_value(); })
            return content ? valueOf(*content) : Value();
        else if constexpr (std::is_integral_v<Type>)
            return std::conditional_t<std::is_signed_v<Type>, std::int64_t, std::uint64_t>{content};
        else if constexpr (NamedEnum<Type>)
            return std::string(nameOf(content));
        else if constexpr (std::is_same_v<Type, wire::Digest>)
            return content.toString();
        else if constexpr (std::is_same_v<Type, wire::HexBytes>)
            return content.bytes();
        else if constexpr (std::is_same_v<Type, Turn>)
            return std::uint64_t{content.value};
        else
            return content;
    }
};

using Facts = std::vector<Fact>;

inline void append(Facts &facts, std::initializer_list<Fact> more)
{
    facts.insert(facts.end(), more);
}

/// Null if there is none.
[[nodiscard]] const Fact *findFact(std::span<const Fact> facts, std::string_view key);
/// Writes facts as an object, or null if there are none.
void writeFacts(wire::JsonWriter &json, std::span<const Fact> facts);

} // namespace turnscope::audit
