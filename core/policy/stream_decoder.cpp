#include "core/policy/stream_decoder.h"

#include "core/policy/reply_decoder.h"

#include <bit>
#include <cctype>

namespace turnscope::policy {

using Refusal = StreamDecoder::Refusal;

StreamDecoder::StreamDecoder(const Grammar &grammar)
    : m_grammar(grammar),
      m_stack{Literal{"}\n"}, &grammar.types[grammar.root], Literal{grammar.opening()}}
{
    m_openingBytes = std::get<Literal>(m_stack.back()).text.size();
}

StreamDecoder::Result StreamDecoder::add(BytesView chunk)
{
    for (const auto *byte = chunk.begin(); m_result && byte != chunk.end(); ++byte) {
        if (const auto refusal = frame(*byte))
            m_result = tl::unexpected(*refusal);
        else if (!follow(*byte))
            m_result = tl::unexpected(m_reply.size() < m_openingBytes ? Refusal::SchemaPrefix
                                                                      : Refusal::Grammar);
        else
            m_reply += *byte;
    }
    return m_result;
}

StreamDecoder::Result StreamDecoder::finish()
{
    if (m_result && (!m_stack.empty() || !decodeReply(m_grammar, m_reply)))
        m_result = tl::unexpected(m_stack.empty() ? Refusal::Semantic : Refusal::Truncated);
    return m_result;
}

std::optional<Refusal> StreamDecoder::frame(char byte)
{
    constexpr std::size_t maxDepth = 64;
    constexpr std::size_t maxStrings = 8192;
    const auto unless = [](bool fine, Refusal refusal) {
        return fine ? std::nullopt : std::optional(refusal);
    };
    if (m_reply.size() == maxReplyBytes)
        return Refusal::Bytes;
    if (m_inString)
        return frameInString(byte);
    if (m_reply.empty() && byte != '{')
        return Refusal::Start;
    if (!m_reply.empty() && m_closers.empty())
        return unless(byte == '\n' && m_reply.back() != '\n', Refusal::Trailing);
    if (byte == '"') {
        m_inString = true;
        return unless(++m_strings <= maxStrings, Refusal::Tokens);
    }
    if (byte == '{' || byte == '[') {
        m_closers += byte == '{' ? '}' : ']';
        return unless(m_closers.size() <= maxDepth, Refusal::Depth);
    }
    if (byte == '}' || byte == ']') {
        const char due = m_closers.back();
        m_closers.pop_back();
        return unless(byte == due, Refusal::Bracket);
    }
    return unless(static_cast<unsigned char>(byte) > ' ', Refusal::Whitespace);
}

std::optional<Refusal> StreamDecoder::frameInString(char byte)
{
    const auto code = static_cast<unsigned char>(byte);
    if (m_unfinished.empty() && byte != '\\' && code < 0x80) {
        m_inString = byte != '"';
        return code < ' ' ? std::optional(Refusal::String) : std::nullopt;
    }
    m_unfinished += byte;
    if (m_unfinished.front() != '\\') {
        const auto bytes = static_cast<std::size_t>(
            std::countl_one(static_cast<unsigned char>(m_unfinished.front())));
        const bool goesOn = m_unfinished.size() < bytes && bytes <= 4 &&
                            (m_unfinished.size() == 1 || std::countl_one(code) == 1);
        return goesOn || wire::isUtf8(std::exchange(m_unfinished, {}))
                   ? std::nullopt
                   : std::optional(Refusal::Utf8);
    }
    constexpr std::size_t longEscapeBytes = 6;
    const bool fits = m_unfinished.size() == 1 ||
                      (m_unfinished.size() == 2
                           ? std::string_view("\"\\/bfnrtu").find(byte) != std::string_view::npos
                           : std::isxdigit(code) != 0);
    if (m_unfinished.size() == longEscapeBytes || (m_unfinished.size() == 2 && byte != 'u'))
        m_unfinished.clear();
    return fits ? std::nullopt : std::optional(Refusal::String);
}

bool StreamDecoder::take()
{
    m_token.clear();
    m_stack.pop_back();
    return true;
}

void StreamDecoder::expectFields(const Grammar::Case &chosen)
{
    m_stack.emplace_back(Literal{"}}"});
    for (std::size_t i = chosen.fields.size(); i-- > 0;) {
        m_stack.push_back(std::visit(
            Overloaded{[](Representation scalar) { return Expected(scalar); },
                       [&](std::size_t nested) { return Expected(&m_grammar.types[nested]); }},
            chosen.fields[i].type));
        m_stack.emplace_back(Literal{
            std::string(i > 0 ? "," : "").append(policy::quoted(chosen.fields[i].id)).append(":")});
    }
    m_stack.emplace_back(Literal{R"("fields":{)"});
}

bool StreamDecoder::follow(char byte)
{
    if (const auto *const *next = std::get_if<const Grammar::Type *>(&m_stack.back())) {
        const Grammar::Type *type = *next;
        take();
        if (type->isVariant)
            m_stack.emplace_back(CaseOf{type});
        else
            expectFields(type->cases.front());
        m_stack.emplace_back(Literal{type->isVariant ? R"({"case":)" : "{"});
    }
    m_token += byte;
    if (const auto *literal = std::get_if<Literal>(&m_stack.back()))
        return literal->text[m_token.size() - 1] == byte &&
               (m_token.size() < literal->text.size() || take());
    if (const auto *scalar = std::get_if<Representation>(&m_stack.back()))
        return followScalar(*scalar);
    for (const Grammar::Case &candidate : std::get<CaseOf>(m_stack.back()).type->cases) {
        const std::string spelled = policy::quoted(candidate.id) + ',';
        if (!spelled.starts_with(m_token))
            continue;
        if (spelled == m_token && take())
            expectFields(candidate);
        return true;
    }
    return false;
}

bool StreamDecoder::followScalar(Representation scalar)
{
    const std::string_view token = m_token;
    const char byte = token.back();
    const bool isDigit = byte >= '0' && byte <= '9';
    if (scalar == Representation::Bool) {
        const std::string_view word = token.front() == 't' ? "true" : "false";
        return word.starts_with(token) && (token != word || take());
    }
    if (token.size() == 1)
        return byte == (scalar == Representation::ByteList ? '[' : '"');
    if (scalar == Representation::ByteList)
        return isDigit || byte == ',' || (byte == ']' && take());
    if (scalar != Representation::String)
        return m_inString ? isDigit || token == "\"-"
                          : !faultInInteger(scalar, token.substr(1, token.size() - 2)) && take();
    // As in the reference, a long escape can only be of a character below U+0020.
    if (m_unfinished.starts_with("\\u") && m_unfinished.size() > 2)
        return byte == '0' || (byte == '1' && m_unfinished.size() == 5);
    return m_inString || take();
}

} // namespace turnscope::policy
