#pragma once

#include "core/policy/grammar.h"

namespace turnscope::policy {

/// Follows a reply byte by byte, so that a bad one is refused before it has all arrived. Only
/// finish() can accept one, and a refusal is final.
class StreamDecoder
{
public:
    enum class Refusal {
        Bytes,
        Depth,
        Tokens,
        Utf8,
        Start,
        Whitespace,
        String,
        Bracket,
        Trailing,
        SchemaPrefix,
        Grammar,
        Truncated,
        Semantic
    };
    using Result = tl::expected<void, Refusal>;

    /// `grammar` must outlive it.
    explicit StreamDecoder(const Grammar &grammar);

    Result add(BytesView chunk);
    Result finish();
    /// The bytes that passed.
    [[nodiscard]] std::size_t offsetBytes() const { return m_reply.size(); }

private:
    /// What must come next: a fixed text, a scalar, a type's value, or the name of a type's case.
    struct Literal {
        std::string text;
    };
    struct CaseOf {
        const Grammar::Type *type;
    };
    using Expected = std::variant<Literal, Representation, const Grammar::Type *, CaseOf>;

    std::optional<Refusal> frame(char byte);
    std::optional<Refusal> frameInString(char byte);
    bool follow(char byte);
    /// Whether m_token is the start of such a scalar. It is taken off the stack once it is whole.
    bool followScalar(Representation scalar);
    void expectFields(const Grammar::Case &chosen);
    bool take();

    const Grammar &m_grammar;
    std::size_t m_openingBytes;
    Bytes m_reply;
    Result m_result;

    // The framing.
    std::string m_closers;
    bool m_inString = false;
    std::string m_unfinished; ///< An escape, or a character of several bytes.
    std::size_t m_strings = 0;

    // The grammar.
    std::vector<Expected> m_stack;
    std::string m_token;
};
constexpr auto wireNames(StreamDecoder::Refusal /*tag*/)
{
    return nameList("STREAM-BYTES", "STREAM-DEPTH", "STREAM-TOKENS", "STREAM-UTF8", "STREAM-START",
                    "STREAM-WHITESPACE", "STREAM-STRING", "STREAM-BRACKET", "STREAM-TRAILING",
                    "STREAM-SCHEMA-PREFIX", "STREAM-GRAMMAR", "STREAM-TRUNCATED",
                    "STREAM-SEMANTIC");
}

} // namespace turnscope::policy
