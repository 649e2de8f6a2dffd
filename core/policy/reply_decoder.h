#pragma once

#include "core/policy/grammar.h"

namespace turnscope::policy {

/// The first check that a whole reply fails.
struct DecodeFault {
    enum class Check {
        // The reference has one code, and no name, for all of these.
        OneLine,
        Json,
        Keys,
        Schema,
        Canonical,
        // It names these.
        Size,
        Utf8,
        Owner,
        SchemaDigest,
        Case,
        UnknownField,
        MissingField,
        Representation,
        StringBytes,
        Integer,
        IntegerRange,
        BytesLength,
        BytesElement,
    };
    Check check;
    std::size_t offsetBytes = 0;
    std::string field = {};

    /// The reference's code, and its name for the check if it has one.
    [[nodiscard]] std::string label(const Grammar &grammar) const;
    /// The reason that a causal journal stores.
    [[nodiscard]] std::string reason(const Grammar &grammar) const;
};
constexpr auto wireNames(DecodeFault::Check /*tag*/)
{
    return nameList("one_line", "json", "keys", "schema", "canonical", "size", "utf8", "owner",
                    "digest", "value.case", "value.fields.unknown", "value.fields.missing",
                    "value.representation", "value.string_bytes", "value.integer",
                    "value.integer_range", "value.bytes_length", "value.bytes_element");
}

/// A reply that passes is its own canonical form.
[[nodiscard]] tl::expected<void, DecodeFault> decodeReply(const Grammar &grammar, BytesView reply);

/// What is wrong with `digits` as an integer of this representation, if anything.
[[nodiscard]] std::optional<DecodeFault::Check> faultInInteger(Representation integer,
                                                               std::string_view digits);

} // namespace turnscope::policy
