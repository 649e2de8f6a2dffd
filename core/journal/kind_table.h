#pragma once

#include "core/wire/record.h"

#include <variant>

/// Every format describes each of its entry kinds once: as a record with a constant `kind`.
namespace turnscope::journal {

/// The parts of a turn, in order.
enum class Phase {
    Observation,
    Intent,
    Response,
    Proposal,
    Authorization,
    Effect,
    Transition,
    None
};
constexpr auto wireNames(Phase /*tag*/)
{
    return nameList("observation", "intent", "response", "proposal", "authorization", "effect",
                    "transition", "none");
}

enum class Tone {
    Progress,
    Failure,
    Bookkeeping, ///< Folded away until it is asked for.
};

struct Kind {
    std::string_view name;
    Phase phase;
    Tone tone = Tone::Progress;
};

/// An entry kind as views see it.
struct KindInfo : Kind {
    std::span<const wire::FieldInfo> fields;

    [[nodiscard]] std::optional<std::size_t> positionOf(std::string_view key) const
    {
        const auto found = std::ranges::find(fields, key, &wire::FieldInfo::key);
        return found == fields.end() ? std::nullopt
                                     : std::optional<std::size_t>(found - fields.begin());
    }
};

/// As much of an entry as could be read.
template <class Entry>
struct Reading {
    const KindInfo *kind = nullptr;
    std::optional<std::uint64_t> seq;
    wire::JsonValue seqSource;
    std::optional<Turn> turn;
    std::vector<wire::JsonValue> fields; ///< One for each of the kind's; empty where unusable.
    std::optional<Entry> entry;          ///< Set if the kind and every field were usable.
    std::vector<wire::ShapeFault> faults;

    /// Forgets the last entry and keeps the storage.
    void clear()
    {
        kind = nullptr;
        seq.reset();
        turn.reset();
        fields.clear();
        entry.reset();
        faults.clear();
    }

    /// Starts on the next entry. Returns false, with the fault noted, if it is not an object.
    bool begin(const wire::JsonNode &node)
    {
        clear();
        if (!node.value.isObject())
            faults.push_back({wire::ShapeFault::Kind::NotAnObject, {}, {}, node.value.raw});
        return faults.empty();
    }

    void readSeq(wire::MemberReader &members)
    {
        seqSource = members.require("seq").value_or(wire::JsonValue());
        if (!seqSource.raw.empty())
            seq = members.read<std::uint64_t>("seq", seqSource);
    }
};

template <class Variant>
struct KindTable;

/// Reads, writes and describes the kinds of one format, given as a variant of their records.
template <class... Bodies>
struct KindTable<std::variant<Bodies...>> {
    using Body = std::variant<Bodies...>;

    static constexpr std::array names = {Bodies::kind.name...};
    static constexpr std::array infos = {KindInfo{Bodies::kind, wire::fieldInfos<Bodies>}...};

    [[nodiscard]] static std::span<const KindInfo> all() { return infos; }
    [[nodiscard]] static const KindInfo &of(const Body &body) { return infos[body.index()]; }

    /// The names of the kinds for which a blank entry satisfies `predicate`.
    template <class Predicate>
    static std::string namesWhere(Predicate predicate)
    {
        std::vector<std::string_view> chosen;
        for (const Body &sample : {Body(Bodies())...}) {
            if (predicate(sample))
                chosen.push_back(of(sample).name);
        }
        return joinNames(chosen);
    }

    static void writeFields(wire::JsonWriter &json, const Body &body)
    {
        std::visit([&](const auto &record) { wire::writeFields(json, record); }, body);
    }

    /// Reads the kind that is named under `key`, and its fields. This finishes the object.
    template <class Entry>
    static std::optional<Body> read(wire::MemberReader &members, std::string_view key,
                                    Reading<Entry> &reading)
    {
        const auto tag = members.require(key);
        if (!tag)
            return std::nullopt;
        std::string scratch;
        const auto *name = std::ranges::find(names, tag->string(scratch).value_or(""));
        if (name == names.end()) {
            members.reject(wire::ShapeFault::Kind::UnknownKind, key, joinNames(names), tag->raw);
            return std::nullopt;
        }
        static constexpr std::array readers = {&readAs<Bodies>...};
        const auto index = static_cast<std::size_t>(name - names.begin());
        reading.kind = &infos[index];
        return readers[index](members, reading.fields);
    }

private:
    template <class Record>
    static std::optional<Body> readAs(wire::MemberReader &members,
                                      std::vector<wire::JsonValue> &sources)
    {
        std::optional<Body> body(std::in_place, std::in_place_type<Record>);
        if (!members.readFields(std::get<Record>(*body), &sources))
            body.reset();
        members.finish();
        return body;
    }
};

} // namespace turnscope::journal
