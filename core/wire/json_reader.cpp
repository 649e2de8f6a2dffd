#include "core/wire/json_reader.h"

#include "core/wire/buffer.h"
#include "core/wire/bytes.h"
#include "core/wire/json_text.h"
#include "core/wire/list_scanner.h"

#include <simdjson.h>

#include <algorithm>
#include <utility>

namespace turnscope::wire {
namespace {

namespace ondemand = simdjson::ondemand;
using Kind = JsonFault::Kind;

static_assert(Buffer::paddingBytes >= simdjson::SIMDJSON_PADDING);

/// Lends a thread's parser for one text, and frees its memory afterwards if the text was large.
class ParserLoan
{
public:
    explicit ParserLoan(ondemand::parser &parser) : m_parser(parser) {}
    ParserLoan(const ParserLoan &) = delete;
    ParserLoan &operator=(const ParserLoan &) = delete;
    ~ParserLoan()
    {
        constexpr std::size_t keptBytes = std::size_t{1} << 20U;
        if (m_parser.capacity() > keptBytes)
            m_parser = ondemand::parser();
    }

    simdjson::error_code start(std::string_view text, ondemand::document &document)
    {
        const simdjson::padded_string_view padded(text.data(), text.size(),
                                                  text.size() + Buffer::paddingBytes);
        const simdjson::error_code error = m_parser.iterate(padded).get(document);
        if (error == simdjson::MEMALLOC)
            throw std::bad_alloc();
        return error;
    }

private:
    ondemand::parser &m_parser;
};

bool hasEscapes(std::string_view quoted)
{
    return quoted.find('\\') != std::string_view::npos;
}

bool unescape(std::string_view quoted, std::string *out)
{
    thread_local ondemand::parser parser;
    ParserLoan loan(parser);
    ondemand::document document;
    std::string_view text;
    if (loan.start(quoted, document) != simdjson::SUCCESS ||
        document.get_string().get(text) != simdjson::SUCCESS)
        return false;
    if (out != nullptr)
        out->assign(text);
    return true;
}

/// simdjson's first pass refuses a text without saying where. The cause is the first bad string,
/// or else the first byte outside a string that is not ASCII.
JsonFault locateTextFault(std::string_view text)
{
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < 0x20; };
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] != '"') {
            if (static_cast<unsigned char>(text[at]) >= 0x80)
                return {isUtf8(text) ? Kind::Syntax : Kind::NotUtf8, at};
            ++at;
            continue;
        }
        const std::size_t end = skipString(text, at);
        const std::string_view string = withoutTrailingSpace(text.substr(at, end - at));
        if (const auto *control = std::ranges::find_if(string, isControl); control != string.end())
            return {Kind::ControlCharacter, static_cast<std::size_t>(control - text.data())};
        if (end != std::string_view::npos && !isUtf8(string))
            return {Kind::NotUtf8, at};
        const std::size_t start = std::exchange(at, skipSpace(text, end));
        if (at < text.size() && !mayFollowValue(text[at]))
            return {Kind::Syntax, start};
    }
    return {Kind::CutOff, text.size()};
}

/// Visits every value, because On-Demand checks only what it is asked for.
class Walk
{
public:
    Walk(std::string_view text, ondemand::document &document, std::size_t depthLimit)
        : m_text(text), m_document(document), m_depthLimit(depthLimit)
    {}

    [[nodiscard]] bool anyEscapes() const { return m_anyEscapes; }

    tl::expected<JsonValue, JsonFault> root(std::vector<JsonMember> *members,
                                            std::size_t maxMembers)
    {
        m_maxMembers = maxMembers;
        const char *start = m_text.data() + skipSpace(m_text, 0);
        JsonValue value;
        if (!visit(m_document, start, 0, value, members)) {
            // simdjson takes any text that does not end in the right bracket for a cut one.
            const auto end =
                m_fault.kind == Kind::CutOff ? findValueEnd(m_text, offsetOf(start)) : std::nullopt;
            return tl::unexpected(end ? JsonFault{Kind::TrailingText, skipSpace(m_text, *end)}
                                      : m_fault);
        }
        if (const char *rest = location(); rest != textEnd())
            return tl::unexpected(JsonFault{Kind::TrailingText, offsetOf(rest)});
        return value;
    }

private:
    [[nodiscard]] const char *textEnd() const { return m_text.data() + m_text.size(); }
    [[nodiscard]] std::size_t offsetOf(const char *at) const
    {
        return static_cast<std::size_t>(at - m_text.data());
    }
    const char *location()
    {
        const char *at = nullptr;
        return m_document.current_location().get(at) == simdjson::SUCCESS ? at : textEnd();
    }
    bool fail(Kind kind, const char *at)
    {
        m_fault = {at >= textEnd() ? Kind::CutOff : kind, std::min(offsetOf(at), m_text.size())};
        return false;
    }
    bool passes(simdjson::error_code error)
    {
        if (error == simdjson::SUCCESS)
            return true;
        return fail(Kind::Syntax,
                    error == simdjson::INCOMPLETE_ARRAY_OR_OBJECT ? textEnd() : location());
    }
    bool checkEscapes(std::string_view quoted)
    {
        return !m_anyEscapes || !hasEscapes(quoted) || unescape(quoted, nullptr) ||
               fail(Kind::BadEscape, quoted.data());
    }

    template <class Source>
    bool visit(Source &source, const char *start, std::size_t depth, JsonValue &out,
               std::vector<JsonMember> *members)
    {
        if (start >= textEnd())
            return fail(Kind::CutOff, start);
        const bool container = *start == '{' || *start == '[';
        if (container && depth >= m_depthLimit)
            return fail(Kind::TooDeep, start);
        if (!(container ? children(source, start, depth + 1, members) : scalar(source, start)))
            return false;
        const char *next = location();
        // Past the end simdjson would read the padding, and take a bracket there for ours.
        if (depth > 0 && next >= textEnd())
            return fail(Kind::CutOff, next);
        out.raw = withoutTrailingSpace({start, next});
        return *start != '"' || checkEscapes(out.raw);
    }

    template <class Source>
    bool scalar(Source &source, const char *start)
    {
        bool isNull = false;
        switch (*start) {
        case '"':
            return passes(source.get_raw_json_string().error());
        case 't':
        case 'f':
            return source.get_bool().error() == simdjson::SUCCESS || fail(Kind::Syntax, start);
        case 'n':
            return (source.is_null().get(isNull) == simdjson::SUCCESS && isNull) ||
                   fail(Kind::Syntax, start);
        default:
            const bool numeric = *start == '-' || (*start >= '0' && *start <= '9');
            return (numeric && source.get_double().error() == simdjson::SUCCESS) ||
                   fail(numeric ? Kind::BadNumber : Kind::Syntax, start);
        }
    }

    template <class Source>
    bool children(Source &source, const char *start, std::size_t depth,
                  std::vector<JsonMember> *members)
    {
        if (*start == '[') {
            ondemand::array array;
            if (!passes(source.get_array().get(array)))
                return false;
            for (auto item : array) {
                if (!passes(item.error()) || !child({}, item.value_unsafe(), depth, members))
                    return false;
            }
            return true;
        }
        ondemand::object object;
        if (!passes(source.get_object().get(object)))
            return false;
        for (auto item : object) {
            if (!passes(item.error()))
                return false;
            ondemand::field &field = item.value_unsafe();
            if (!child(field.key().raw() - 1, field.value(), depth, members))
                return false;
        }
        return true;
    }

    bool child(const char *keyStart, ondemand::value &value, std::size_t depth,
               std::vector<JsonMember> *members)
    {
        const char *start = location();
        std::string_view key;
        JsonValue item;
        if (keyStart != nullptr) {
            const std::string_view withColon = withoutTrailingSpace({keyStart, start});
            key = withoutTrailingSpace(withColon.substr(0, withColon.size() - 1));
        }
        if (!checkEscapes(key) || !visit(value, start, depth, item, nullptr))
            return false;
        if (members != nullptr && members->size() < m_maxMembers)
            members->emplace_back(JsonValue{key}, item);
        return true;
    }

    std::string_view m_text;
    ondemand::document &m_document;
    std::size_t m_depthLimit;
    std::size_t m_maxMembers = 0;
    bool m_anyEscapes = hasEscapes(m_text);
    JsonFault m_fault = {};
};

tl::expected<void, JsonFault> walk(std::string_view text, std::size_t depthLimit, JsonNode &node,
                                   std::size_t maxMembers)
{
    thread_local ondemand::parser parser;
    ParserLoan loan(parser);
    ondemand::document document;
    if (text.empty() || loan.start(text, document) != simdjson::SUCCESS)
        return tl::unexpected(locateTextFault(text));
    Walk walk(text, document, depthLimit);
    node.hasEscapes = walk.anyEscapes();
    return walk.root(&node.members, maxMembers).map([&](JsonValue value) { node.value = value; });
}

} // namespace

bool isUtf8(std::string_view bytes)
{
    return simdjson::validate_utf8(bytes);
}

std::optional<std::string_view> JsonValue::string(std::string &scratch) const
{
    if (!isString())
        return std::nullopt;
    if (!hasEscapes(raw))
        return raw.substr(1, raw.size() - 2);
    if (!unescape(raw, &scratch))
        return std::nullopt;
    return scratch;
}

std::optional<std::string> JsonValue::string() const
{
    std::string scratch;
    const auto text = string(scratch);
    return text ? std::optional<std::string>(*text) : std::nullopt;
}

bool JsonValue::equals(std::string_view text) const
{
    std::string scratch;
    return string(scratch) == text;
}

const JsonValue *JsonNode::find(std::string_view key) const
{
    const auto found =
        std::find_if(members.rbegin(), members.rend(),
                     [&](const JsonMember &member) { return member.key.equals(key); });
    return found == members.rend() ? nullptr : &found->value;
}

tl::expected<void, JsonFault> readJson(std::string_view text, JsonNode &node,
                                       std::size_t depthLimit)
{
    node.members.clear();
    return walk(text, depthLimit, node, 4096);
}

tl::expected<void, JsonFault> checkJson(std::string_view text, std::size_t depthLimit)
{
    JsonNode unused;
    return walk(text, depthLimit, unused, 0);
}

JsonNode expand(JsonValue value)
{
    JsonNode node{value, {}};
    if ((value.isObject() || value.isArray()) &&
        !walk(value.raw, maxJsonDepth, node, maxFileEntries))
        node.members.clear();
    return node;
}

} // namespace turnscope::wire
