#pragma once

#include "core/audit/inspection.h"

#include <QCoreApplication>
#include <QStringList>

#include <stop_token>

namespace turnscope::models {

/// A payload as text to search. A JSON reply may spell its words with escapes, which are undone.
[[nodiscard]] QString payloadWords(const Bytes &payload);

/// Chooses entries by words, `kind:` and `turn:`. An entry must have every word, and one of the
/// kinds and one of the turns if any are given.
class Filter
{
    Q_DECLARE_TR_FUNCTIONS(Filter)

public:
    /// Quotes keep a phrase together. The error says how to write the term.
    [[nodiscard]] static tl::expected<Filter, QString> parse(const QString &query);

    /// An empty filter that chooses everything but bookkeeping rows without a finding.
    [[nodiscard]] static Filter withoutBookkeeping();

    [[nodiscard]] bool isEmpty() const
    {
        return m_words.isEmpty() && m_kinds.empty() && m_turns.empty();
    }
    /// The entries that match, in order. The list is cut short if `stop` is requested.
    [[nodiscard]] std::vector<EntryIndex> select(const audit::Inspection &inspection,
                                                 const std::stop_token &stop = {}) const;

private:
    struct TurnRange {
        Turn first;
        Turn last;
    };

    static std::optional<TurnRange> parseTurns(const QString &text);
    [[nodiscard]] bool matches(const audit::Inspection &inspection, EntryIndex index) const;

    bool m_foldsBookkeeping = false;
    QStringList m_words;
    std::vector<std::string> m_kinds;
    std::vector<TurnRange> m_turns;
};

} // namespace turnscope::models
