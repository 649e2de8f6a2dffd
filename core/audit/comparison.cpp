#include "core/audit/comparison.h"

#include "core/wire/json_text.h"

namespace turnscope::audit {
namespace {

using Row = Comparison::Row;

/// How a file is laid out or escaped is no difference.
bool sameValue(wire::JsonValue left, wire::JsonValue right)
{
    if (left.raw == right.raw)
        return true;
    if (left.isString() || right.isString())
        return left.string() == right.string();
    if (!(left.isObject() && right.isObject()) && !(left.isArray() && right.isArray()))
        return false;
    const wire::JsonNode one = wire::expand(left);
    const wire::JsonNode other = wire::expand(right);
    for (std::size_t i = 0; i < std::min(one.members.size(), other.members.size()); ++i) {
        const wire::JsonValue *match = left.isObject()
                                           ? other.find(one.members[i].key.string().value_or(""))
                                           : &other.members[i].value;
        if (match == nullptr || !sameValue(one.members[i].value, *match))
            return false;
    }
    return one.members.size() == other.members.size();
}

/// Terminal evidence is little but digests and totals that are fields of their own.
bool isIdentity(const wire::FieldInfo &field)
{
    return field.type == wire::FieldType::Digest || field.key == "evidence";
}

class Aligner
{
public:
    Aligner(const Inspection &left, const Inspection &right, Likeness likeness)
        : m_left(left), m_right(right), m_likeness(likeness)
    {}

    [[nodiscard]] std::vector<Row> align() const
    {
        std::vector<Row> rows;
        rows.reserve(std::max(m_left.entries.size(), m_right.entries.size()));
        for (EntryIndex left, right;
             left.value < m_left.entries.size() || right.value < m_right.entries.size();) {
            const auto order = placeOf(m_left, left) <=> placeOf(m_right, right);
            Row &row = rows.emplace_back(Row{.differs = true});
            if (std::is_lteq(order))
                row.left = std::exchange(left, left.next());
            if (std::is_gteq(order))
                row.right = std::exchange(right, right.next());
            if (row.left && row.right)
                compare(*row.left, *row.right, row);
            row.leftEntries = left.value;
            row.rightEntries = right.value;
        }
        return rows;
    }

private:
    /// What belongs to no turn or phase, such as a replay, comes first, and so stands by itself.
    struct Place {
        bool pastTheEnd = false;
        std::optional<Turn> turn = std::nullopt;
        std::uint32_t attempt = 0;
        std::optional<journal::Phase> phase = std::nullopt;
        std::strong_ordering operator<=>(const Place &) const = default;
    };

    static Place placeOf(const Inspection &journal, EntryIndex index)
    {
        if (index.value >= journal.entries.size())
            return {true};
        const Group &group = journal.groups[journal.groupOf(index)];
        const KindInfo *kind = journal.entry(index).kind;
        return {false, group.role == Group::Role::Replay ? std::nullopt : group.turn,
                group.role == Group::Role::Replay ? 0 : group.number,
                kind == nullptr || kind->phase == journal::Phase::None
                    ? std::nullopt
                    : std::optional(kind->phase)};
    }

    void compare(EntryIndex left, EntryIndex right, Row &row) const
    {
        const InspectedEntry &one = m_left.entry(left);
        const InspectedEntry &other = m_right.entry(right);
        row.differs = one.text != other.text;
        if (!row.differs || one.kind == nullptr || one.kind != other.kind)
            return;
        for (std::size_t i = 0; i < one.kind->fields.size(); ++i) {
            if ((m_likeness == Likeness::Exact || !isIdentity(one.kind->fields[i])) &&
                !sameValue(m_left.field(left, i), m_right.field(right, i)))
                row.differingFields |= 1U << i;
        }
        // What makes an entry faulty may be in none of its fields.
        row.differs = row.differingFields != 0 || one.turn != other.turn ||
                      one.worstFinding == Severity::Error || other.worstFinding == Severity::Error;
    }

    const Inspection &m_left;
    const Inspection &m_right;
    Likeness m_likeness;
};

Facts headerOf(const Inspection &journal)
{
    Facts facts = {{"format", journal.format != nullptr ? std::string(journal.format->name) : ""},
                   {"invocation", journal.invocation}};
    facts.insert(facts.end(), journal.header.begin(), journal.header.end());
    return facts;
}

} // namespace

Comparison::Comparison(SharedInspection leftJournal, SharedInspection rightJournal,
                       Likeness likeness)
    : left(std::move(leftJournal)),
      right(std::move(rightJournal)),
      rows(Aligner(*left, *right, likeness).align()),
      differingRows(static_cast<std::size_t>(std::ranges::count(rows, true, &Row::differs)))
{
    const Facts others = headerOf(*right);
    for (const Fact &fact : headerOf(*left)) {
        const Fact *other = findFact(others, fact.key);
        const auto *text = std::get_if<std::string>(&fact.value);
        // The generation counts writes, and a chain that follows from different entries is no news.
        const bool ignored =
            fact.key == "generation" || (fact.key == "chain" && differingRows > 0) ||
            (likeness == Likeness::Shape && text != nullptr && Digest::parse(*text));
        if (other != nullptr && !ignored && other->json() != fact.json())
            header.push_back({fact, *other});
    }
}

std::optional<std::size_t> Comparison::differenceFrom(std::size_t row, int by) const
{
    for (; row < rows.size(); row += static_cast<std::size_t>(by)) {
        if (rows[row].differs)
            return row;
    }
    return std::nullopt;
}

std::vector<std::string_view> Comparison::keysOf(const Row &row) const
{
    std::vector<std::string_view> keys;
    for (std::size_t i = 0; row.differingFields >> i != 0; ++i) {
        if ((row.differingFields >> i & 1U) != 0)
            keys.push_back(left->entry(row.left.value()).kind->fields[i].key);
    }
    return keys;
}

} // namespace turnscope::audit
