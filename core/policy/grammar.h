#pragma once

#include "core/wire/record.h"

/// What a model must return, as a schema file declares it.
namespace turnscope::policy {

inline constexpr std::size_t maxSchemaBytes = 262144;
inline constexpr std::size_t maxReplyBytes = 65536;
inline constexpr std::size_t maxScalarBytes = 4096; ///< Of a string or a list of bytes.

enum class Representation { Bool, I32, I64, U8, U64, String, ByteList };
constexpr auto wireNames(Representation /*tag*/)
{
    return nameList("bool", "i32", "i64", "u8", "u64", "string", "bytes");
}

/// The least and the greatest value of an integer representation, in decimal.
[[nodiscard]] std::pair<std::string, std::string> rangeOf(Representation integer);

struct Grammar {
    enum class Kind {
        Proposal,    ///< Flat. The source route takes it.
        Interaction, ///< Nested. The kernel and the retry route take it.
    };
    struct Field {
        std::string id;
        std::variant<Representation, std::size_t> type; ///< Or the position of an earlier type.
    };
    struct Case {
        std::string id; ///< Empty for a record, which has one case.
        std::vector<Field> fields;
    };
    struct Type {
        std::string id;
        bool isVariant = false;
        std::vector<Case> cases = {};
    };

    Kind kind = Kind::Proposal;
    std::string text;  ///< The schema file in canonical form, with its final LF.
    std::string owner; ///< The agent's id, or the root type's.
    std::vector<Type> types;
    std::size_t root = 0;
    wire::Digest digest;

    /// The three members before `value` in a reply, with what each must hold.
    [[nodiscard]] std::array<std::pair<std::string_view, std::string>, 3> heading() const;
    /// The fixed text of every reply, up to its value.
    [[nodiscard]] std::string opening() const;
    /// A reply of each type's first case, with `answer` in its first string.
    [[nodiscard]] Bytes sample(std::string_view answer) const;
    /// The JSON Schema that a model is shown.
    [[nodiscard]] std::string providerSchema() const;

    bool operator==(const Grammar &other) const { return text == other.text; }
};
constexpr auto wireNames(Grammar::Kind /*tag*/)
{
    return nameList("semaprax.agent-proposal-schema.v1", "semaprax.agent-interaction-schema.v1");
}

[[nodiscard]] wire::Digest schemaDigest(Grammar::Kind kind, std::string_view text);
/// Text as a canonical JSON string.
[[nodiscard]] std::string quoted(std::string_view text);

} // namespace turnscope::policy
