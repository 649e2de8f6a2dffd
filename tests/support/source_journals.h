#pragma once

#include "core/source/entry.h"
#include "tests/support/samples.h"

namespace turnscope::test {

/// A source journal that a test can change and write again with a fresh chain.
struct SourceJournal {
    /// A file from `vectors/source`, named without its extension.
    explicit SourceJournal(std::string_view vector);

    template <class Row>
    Row &at(std::size_t seq)
    {
        return std::get<Row>(entries.at(seq));
    }
    void insert(std::size_t seq, const std::vector<source::Entry> &rows);
    void erase(std::size_t seq, std::size_t count = 1);
    void keep(std::size_t count) { erase(count, entries.size() - count); }
    [[nodiscard]] Bytes text() const;

    std::string name;
    source::Header header;
    std::vector<source::Entry> entries;
};

[[nodiscard]] Bytes sourceVector(std::string_view name);
[[nodiscard]] Bytes policyVector(std::string_view name);
[[nodiscard]] std::shared_ptr<const audit::Binding> bindingFrom(const Json &json);
/// The binding of a file in `vectors/source`.
[[nodiscard]] Json sourceBinding(std::string_view name);

/// A valid, unfinished journal of this many turns, with a resume after the last.
[[nodiscard]] Bytes longSourceJournal(std::uint32_t turns, std::size_t replyBytes);

} // namespace turnscope::test
