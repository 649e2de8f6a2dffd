#include "tests/support/source_journals.h"

namespace turnscope::test {

using namespace source;

Bytes sourceVector(std::string_view name)
{
    return readBytes(vectorPath("source/" + std::string(name) + ".json"));
}

Bytes policyVector(std::string_view name)
{
    return readBytes(vectorPath("policy/" + std::string(name) + ".json"));
}

std::shared_ptr<const audit::Binding> bindingFrom(const Json &json)
{
    return scenario::readBinding(wire::Buffer(json.raw())).value();
}

Json sourceBinding(std::string_view name)
{
    return Json(sourceVector("expected"))["files"][std::string(name) + ".json"]["binding"];
}

SourceJournal::SourceJournal(std::string_view vector) : name(vector)
{
    const auto text = wire::share(wire::Buffer(sourceVector(vector)));
    const wire::JsonNode root = wire::expand({text->view()});
    std::vector<wire::ShapeFault> faults;
    wire::MemberReader(root, text, faults).readFields(header);
    journal::Reading<Entry> reading;
    for (const wire::JsonMember &item : wire::expand(*root.find("entries")).members) {
        readEntry(wire::expand(item.value), text, reading);
        entries.push_back(reading.entry.value());
    }
}

void SourceJournal::insert(std::size_t seq, const std::vector<Entry> &rows)
{
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(seq), rows.begin(), rows.end());
}

void SourceJournal::erase(std::size_t seq, std::size_t count)
{
    const auto first = entries.begin() + static_cast<std::ptrdiff_t>(seq);
    entries.erase(first, first + static_cast<std::ptrdiff_t>(count));
}

Bytes SourceJournal::text() const
{
    wire::Buffer list;
    wire::JsonWriter json(list);
    for (std::size_t seq = 0; seq < entries.size(); ++seq)
        writeEntry(json, EntryIndex::at(seq), entries[seq]);
    Header fresh = header;
    fresh.generation = entries.size();
    fresh.chain = Digest::of(
        {fresh.chainOpening(versionOf(header.schema).value(), entries.front()), list.view(), "]}"});
    return wire::objectText([&](wire::JsonWriter &out) {
               wire::writeFields(out, fresh);
               out.key("entries").beginArray().raw(list.view()).endArray();
           }) +
           '\n';
}

Bytes longSourceJournal(std::uint32_t turns, std::size_t replyBytes)
{
    SourceJournal journal("v2-paused-after-settled");
    auto &settled = journal.at<AttemptSettled>(5);
    settled.response = HexBytes::of(Bytes(replyBytes, 'x'));
    settled.responseDigest =
        Digest::inDomain("semaprax.live-invocation.source-response.v1", settled.response);
    const std::vector<Entry> firstTurn(journal.entries.begin() + 2, journal.entries.begin() + 13);
    journal.keep(2);
    for (std::uint32_t turn = 0; turn < turns; ++turn) {
        for (Entry entry : firstTurn) {
            std::visit(
                [turn](auto &row) {
                    if constexpr (requires { row.turn = Turn(); })
                        row.turn = Turn{turn};
                },
                entry);
            journal.entries.push_back(std::move(entry));
        }
    }
    for (std::size_t seq = 0, end = journal.entries.size(); seq < end; ++seq) {
        if (const auto *stage = std::get_if<StageReservation>(&journal.entries[seq]))
            journal.entries.emplace_back(
                ReplayStageReservation{0, EntryIndex::at(seq), stage->role, stage->fuel});
    }
    return journal.text();
}

} // namespace turnscope::test
