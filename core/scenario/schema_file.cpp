#include "core/scenario/schema_file.h"

#include "core/wire/json_text.h"

#include <set>

namespace turnscope::scenario {
namespace {

using policy::Grammar;
using Problem = ScenarioError::Problem;

enum class TypeKind { Record, Variant };
constexpr auto wireNames(TypeKind /*tag*/)
{
    return nameList("record", "variant");
}
enum class FieldKind { Scalar, Nested };
constexpr auto wireNames(FieldKind /*tag*/)
{
    return nameList("scalar", "nested");
}

std::string withoutSpace(std::string_view json)
{
    std::string compact;
    for (std::size_t at = 0; (at = wire::skipSpace(json, at)) < json.size();) {
        const std::size_t end = json[at] == '"' ? wire::skipString(json, at) : at + 1;
        compact += json.substr(at, end - at);
        at = end;
    }
    return compact;
}

class SchemaReader
{
public:
    Grammar read(ObjectReader &in)
    {
        m_grammar.kind = in.require<Grammar::Kind>("schema");
        in.ignoreTheRest();
        m_grammar.text = withoutSpace(in.text()) + '\n';
        m_grammar.digest = policy::schemaDigest(m_grammar.kind, m_grammar.text);
        if (m_grammar.text.size() > policy::maxSchemaBytes)
            in.refuse(Problem::OverLimit, "schema", std::to_string(policy::maxSchemaBytes));
        else if (!in.hasFailed())
            m_grammar.kind == Grammar::Kind::Proposal ? readProposal(in) : readInteraction(in);
        return std::move(m_grammar);
    }

private:
    void readProposal(ObjectReader &in)
    {
        m_grammar.owner = in.require<std::string>("agent_id");
        in.exactlyOne({"shape"});
        in.object("shape", [&](ObjectReader &shape) { readType(shape, {}); });
    }

    void readInteraction(ObjectReader &in)
    {
        constexpr std::size_t maxTypes = 64;
        m_grammar.owner = in.require<std::string>("root_type_id");
        std::set<std::string> ids;
        in.objects("types", [&](ObjectReader &type) {
            if (m_grammar.types.size() == maxTypes)
                type.refuse(Problem::OverLimit, "types", std::to_string(maxTypes));
            readType(type, idIn(type, ids));
        });
        m_grammar.root = typeNamed(in, "root_type_id", m_grammar.owner);
    }

    static std::string idIn(ObjectReader &in, std::set<std::string> &taken)
    {
        auto id = in.require<std::string>("stable_id");
        if (!taken.insert(id).second)
            in.refuse(Problem::RepeatedId, "stable_id", id);
        return id;
    }

    std::size_t typeNamed(ObjectReader &in, std::string_view key, const std::string &id)
    {
        const auto found = std::ranges::find(m_grammar.types, id, &Grammar::Type::id);
        if (found == m_grammar.types.end())
            in.refuse(Problem::NoSuchType, key, id);
        return static_cast<std::size_t>(found - m_grammar.types.begin());
    }

    void readType(ObjectReader &in, std::string id)
    {
        constexpr std::size_t maxDepth = 16;
        Grammar::Type type = {std::move(id), in.require<TypeKind>("kind") == TypeKind::Variant};
        m_depth = 0;
        std::set<std::string> ids;
        if (type.isVariant)
            in.objects("cases", [&](ObjectReader &item) {
                type.cases.push_back({idIn(item, ids), readFields(item)});
            });
        else
            type.cases.push_back({{}, readFields(in)});
        if (type.cases.empty())
            in.refuse(Problem::NeedsOneOf, "cases", "cases: [{stable_id, fields}]");
        if (m_depth > maxDepth)
            in.refuse(Problem::OverLimit, "nested", std::to_string(maxDepth));
        m_grammar.types.push_back(std::move(type));
        m_depths.push_back(m_depth);
    }

    std::vector<Grammar::Field> readFields(ObjectReader &in)
    {
        std::vector<Grammar::Field> fields;
        std::set<std::string> ids;
        in.exactlyOne({"fields"});
        in.objects("fields", [&](ObjectReader &item) {
            Grammar::Field &field = fields.emplace_back(Grammar::Field{idIn(item, ids), {}});
            if (m_grammar.kind == Grammar::Kind::Proposal)
                return readScalar(item, field);
            item.exactlyOne({"type"});
            item.object("type", [&](ObjectReader &type) {
                type.require<FieldKind>("kind") == FieldKind::Scalar ? readScalar(type, field)
                                                                     : readNested(type, field);
            });
        });
        return fields;
    }

    /// As in the reference, the representation decides, and the bounds are not read back.
    void readScalar(ObjectReader &in, Grammar::Field &field) const
    {
        const auto scalar = in.require<policy::Representation>("representation");
        if (scalar == policy::Representation::ByteList && m_grammar.kind == Grammar::Kind::Proposal)
            in.refuseValue(
                "representation",
                joinNames(std::span<const std::string_view>(wireNames(scalar)).first(6)));
        for (const std::string_view bound : {"minimum", "maximum", "max_bytes"})
            in.ignore(bound);
        field.type = scalar;
    }

    void readNested(ObjectReader &in, Grammar::Field &field)
    {
        const std::size_t nested = typeNamed(in, "stable_id", in.require<std::string>("stable_id"));
        field.type = nested;
        if (nested < m_depths.size())
            m_depth = std::max(m_depth, m_depths[nested] + 1);
    }

    Grammar m_grammar;
    std::vector<std::size_t> m_depths; ///< How many levels each type has below it.
    std::size_t m_depth = 0;
};

} // namespace

Grammar grammarIn(ObjectReader &in)
{
    return SchemaReader().read(in);
}

tl::expected<Grammar, ScenarioError> readGrammar(const wire::Buffer &text)
{
    return readForPeople<Grammar>(text, &grammarIn);
}

} // namespace turnscope::scenario
