#include "core/policy/reply_decoder.h"

#include "core/wire/json_text.h"

#include <ranges>

namespace turnscope::policy {
namespace {

using Check = DecodeFault::Check;
using Kind = Grammar::Kind;
using Result = tl::expected<void, DecodeFault>;
using wire::JsonValue;

/// Checks a reply, and writes it again as it should be.
class Decoder
{
public:
    Decoder(const Grammar &grammar, BytesView reply)
        : m_grammar(grammar), m_reply(reply), m_canonical(grammar.opening())
    {}

    Result decode()
    {
        const std::string_view reply = m_reply.view();
        const std::size_t end = reply.find_first_of("\r\n");
        if (reply.size() < 2 || end != reply.size() - 1 || reply.back() != '\n' ||
            reply.starts_with(wire::utf8ByteOrderMark))
            return tl::unexpected(DecodeFault{
                Check::OneLine,
                reply.starts_with(wire::utf8ByteOrderMark) ? 0 : std::min(end, reply.size())});
        wire::JsonNode root;
        if (const auto parsed = wire::readJson(reply.substr(0, end), root); !parsed)
            return tl::unexpected(DecodeFault{Check::Json, parsed.error().offset});
        return checkHeading(root)
            .and_then(
                [&] { return checkValue(m_grammar.types[m_grammar.root], *root.find("value")); })
            .and_then([&]() -> Result {
                m_canonical.append("}\n");
                const auto differs =
                    std::ranges::mismatch(reply, m_canonical.view()).in1 - reply.begin();
                return reply == m_canonical.view()
                           ? Result()
                           : fail(Check::Canonical,
                                  {reply.substr(static_cast<std::size_t>(differs), 0)});
            });
    }

private:
    [[nodiscard]] Result fail(Check check, JsonValue at, std::string_view field = {}) const
    {
        return tl::unexpected(
            DecodeFault{check, rangeIn(m_reply.view(), at.raw).offset, std::string(field)});
    }

    /// The object must have each of the keys, and no other.
    template <class Keys>
    [[nodiscard]] Result checkKeys(const wire::JsonNode &object, const Keys &keys, Check unknown,
                                   std::optional<Check> missing) const
    {
        if (!object.value.isObject())
            return fail(Check::Keys, object.value);
        for (const wire::JsonMember &member : object.members) {
            if (const std::string key = member.key.string().value_or("");
                std::ranges::find(keys, key) == std::ranges::end(keys))
                return fail(unknown, member.key, key);
        }
        for (const std::string_view key : keys) {
            if (missing && object.find(key) == nullptr)
                return fail(*missing, object.value, key);
        }
        return {};
    }

    [[nodiscard]] Result checkHeading(const wire::JsonNode &root) const
    {
        const auto heading = m_grammar.heading();
        const std::array<std::string_view, 4> keys = {heading[0].first, heading[1].first,
                                                      heading[2].first, "value"};
        Result result = checkKeys(root, keys, Check::Keys, Check::Keys);
        for (std::size_t i = 0; result && i < heading.size(); ++i) {
            const JsonValue value = *root.find(keys.at(i));
            if (!value.equals(heading.at(i).second))
                result =
                    fail(value.isString()
                             ? std::array{Check::Schema, Check::Owner, Check::SchemaDigest}.at(i)
                             : Check::Schema,
                         value, keys.at(i));
        }
        return result;
    }

    Result checkValue(const Grammar::Type &type, JsonValue value)
    {
        static constexpr std::array<std::string_view, 2> keys = {"fields", "case"};
        const wire::JsonNode node = wire::expand(value);
        if (auto shape = checkKeys(node, std::span(keys).first(type.isVariant ? 2 : 1), Check::Keys,
                                   Check::Keys);
            !shape)
            return shape;
        m_json.beginObject();
        auto chosen = type.cases.begin();
        if (type.isVariant) {
            const JsonValue name = *node.find("case");
            chosen = std::ranges::find(type.cases, name.string(), &Grammar::Case::id);
            if (chosen == type.cases.end())
                return fail(name.isString() ? Check::Case : Check::Keys, name, "case");
            m_json.member("case", chosen->id);
        }
        return checkFields(*chosen, wire::expand(*node.find("fields")));
    }

    Result checkFields(const Grammar::Case &chosen, const wire::JsonNode &fields)
    {
        Result result = checkKeys(fields, std::views::transform(chosen.fields, &Grammar::Field::id),
                                  Check::UnknownField, std::nullopt);
        m_json.key("fields").beginObject();
        for (auto field = chosen.fields.begin(); result && field != chosen.fields.end(); ++field) {
            const JsonValue *value = fields.find(field->id);
            m_json.quotedKey(field->id);
            if (value == nullptr)
                result = fail(Check::MissingField, fields.value, field->id);
            else if (const auto *nested = std::get_if<std::size_t>(&field->type))
                result = checkValue(m_grammar.types[*nested], *value);
            else
                result = checkScalar(*field, *value);
        }
        m_json.endObject().endObject();
        return result;
    }

    Result checkScalar(const Grammar::Field &field, JsonValue value)
    {
        const Representation scalar = std::get<Representation>(field.type);
        if (scalar == Representation::ByteList && value.isArray())
            return checkBytes(field, value);
        if (scalar == Representation::Bool && (value.raw == "true" || value.raw == "false")) {
            m_json.raw(value.raw);
            return {};
        }
        const auto text = value.string();
        if (scalar == Representation::Bool || scalar == Representation::ByteList || !text)
            return fail(Check::Representation, value, field.id);
        m_json.value(*text);
        const auto fault = scalar != Representation::String ? faultInInteger(scalar, *text)
                           : text->size() > maxScalarBytes  ? std::optional(Check::StringBytes)
                                                            : std::nullopt;
        return fault ? fail(*fault, value, field.id) : Result();
    }

    Result checkBytes(const Grammar::Field &field, JsonValue value)
    {
        const wire::JsonNode items = wire::expand(value);
        if (items.members.size() > maxScalarBytes)
            return fail(Check::BytesLength, value, field.id);
        m_json.beginArray();
        for (const wire::JsonMember &item : items.members) {
            if (!item.value.integer<std::uint8_t>())
                return fail(Check::BytesElement, item.value, field.id);
            m_json.raw(item.value.raw);
        }
        m_json.endArray();
        return {};
    }

    const Grammar &m_grammar;
    wire::Buffer m_reply;
    wire::Buffer m_canonical;
    wire::JsonWriter m_json{m_canonical};
};

/// Empty if the reference has none.
std::string nameIn(const Grammar &grammar, Check check)
{
    if (check == Check::Size)
        return grammar.kind == Kind::Proposal ? "proposal_bytes" : "document_bytes";
    if (check == Check::Owner || check == Check::SchemaDigest)
        return std::string(grammar.heading().at(check == Check::Owner ? 1 : 2).first);
    return check < Check::Size ? "" : std::string(nameOf(check));
}

std::string codeIn(const Grammar &grammar, Check check)
{
    if (grammar.kind == Kind::Proposal)
        return check < Check::Size ? "SPX-G550" : "SPX-G551";
    return check < Check::Size ? "SPX-Z205" : "SPX-Z206";
}

} // namespace

std::string DecodeFault::label(const Grammar &grammar) const
{
    return codeIn(grammar, check) + (check < Check::Size ? "" : ' ' + nameIn(grammar, check));
}

std::string DecodeFault::reason(const Grammar &grammar) const
{
    const std::string start =
        codeIn(grammar, check) +
        (grammar.kind == Kind::Proposal ? ": AgentProposal" : ": AgentInteractionValue");
    return check < Check::Size
               ? start + " is not canonical " + grammar.heading()[0].second + " JSON"
               : start + " invariant failed: " + nameIn(grammar, check);
}

std::optional<Check> faultInInteger(Representation integer, std::string_view digits)
{
    const bool negative = digits.starts_with('-');
    const std::string_view size = digits.substr(negative ? 1 : 0);
    if (size.empty() || size.find_first_not_of("0123456789") != std::string_view::npos ||
        (size.front() == '0' && digits != "0"))
        return Check::Integer;
    const auto [least, most] = rangeOf(integer);
    const std::string_view limit = negative ? least : most;
    return std::pair(digits.size(), digits) > std::pair(limit.size(), limit)
               ? std::optional(Check::IntegerRange)
               : std::nullopt;
}

tl::expected<void, DecodeFault> decodeReply(const Grammar &grammar, BytesView reply)
{
    if (reply.size() > maxReplyBytes)
        return tl::unexpected(DecodeFault{Check::Size, maxReplyBytes});
    if (grammar.kind == Kind::Interaction && !wire::isUtf8(reply)) {
        const auto parsed = wire::checkJson(wire::Buffer(reply).view());
        return tl::unexpected(DecodeFault{Check::Utf8, parsed ? 0 : parsed.error().offset});
    }
    return Decoder(grammar, reply).decode();
}

} // namespace turnscope::policy
