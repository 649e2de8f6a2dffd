#include "models/documents/document.h"

namespace turnscope::models {

Document::Document()
{
    connect(&m_filterJob, &Job::failed, this, [this](const QString &why) {
        m_model.show(m_inspection);
        emit filterChanged();
        emit StrayFailures::instance().failed(why);
    });
}

void Document::setInspection(audit::SharedInspection inspection)
{
    if (inspection == m_inspection)
        return;
    m_inspection = std::move(inspection);
    if (m_selection.entry &&
        (!m_inspection || m_selection.entry->value >= m_inspection->entries.size()))
        m_selection = {};
    // A filter that is still at work starts again when it is done, or a fast run would starve it.
    if (!m_filterJob.isRunning())
        applyFilter();
}

void Document::applyFilter()
{
    m_filterJob.cancel();
    const bool folds = m_filter.isEmpty() && hasBookkeeping() && !m_showsBookkeeping;
    if ((m_filter.isEmpty() && !folds) || !m_inspection) {
        m_model.show(m_inspection);
    } else {
        m_filterJob.start(
            [filter = folds ? Filter::withoutBookkeeping() : m_filter,
             inspection = m_inspection](const Job::Control &control) {
                return std::make_shared<const Matches>(*inspection,
                                                       filter.select(*inspection, control.stop));
            },
            [this, inspection = m_inspection](std::shared_ptr<const Matches> matches) {
                m_model.show(inspection, std::move(matches));
                if (inspection != m_inspection)
                    applyFilter();
                emit filterChanged();
            });
    }
    emit filterChanged();
}

tl::expected<void, QString> Document::setQuery(const QString &query)
{
    auto filter = Filter::parse(query);
    if (!filter)
        return tl::unexpected(filter.error());
    if (std::exchange(m_query, query) != query) {
        m_filter = std::move(*filter);
        applyFilter();
    }
    return {};
}

bool Document::hasBookkeeping() const
{
    return m_inspection && m_inspection->format != nullptr &&
           std::ranges::count(m_inspection->format->kinds(), journal::Tone::Bookkeeping,
                              &audit::KindInfo::tone) > 0;
}

void Document::setShowsBookkeeping(bool shown)
{
    if (std::exchange(m_showsBookkeeping, shown) != shown)
        applyFilter();
}

void Document::select(const Selection &selection)
{
    const bool exists =
        !selection.entry || (m_inspection && selection.entry->value < m_inspection->entries.size());
    if (exists && std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

void Document::reveal(const Selection &selection)
{
    if (selection.entry && !m_model.indexOf(*selection.entry).isValid()) {
        setQuery({});
        if (const audit::InspectedEntry &entry = m_inspection->entry(*selection.entry);
            entry.tone == journal::Tone::Bookkeeping && !entry.worstFinding)
            setShowsBookkeeping(true);
    }
    select(selection);
}

bool Document::revealProblem(Direction direction)
{
    const std::size_t count = m_inspection ? m_inspection->entries.size() : 0;
    const bool forward = direction == Direction::Forward;
    std::size_t at = m_selection.entry.value_or(EntryIndex::at(forward ? count - 1 : 0)).value;
    for (std::size_t tried = 0; tried < count; ++tried) {
        at = (at + (forward ? 1 : count - 1)) % count;
        const audit::InspectedEntry &entry = m_inspection->entries[at];
        if (entry.tone == journal::Tone::Failure || entry.worstFinding > audit::Severity::Note) {
            const auto finding = std::ranges::find(m_inspection->findings, EntryIndex::at(at),
                                                   &audit::Finding::entry);
            reveal({EntryIndex::at(at), finding != m_inspection->findings.end()
                                            ? std::optional(finding->range)
                                            : std::nullopt});
            return true;
        }
    }
    const audit::Finding *error = m_inspection ? m_inspection->firstError() : nullptr;
    if (error != nullptr)
        reveal({std::nullopt, error->range});
    return error != nullptr;
}

bool Document::revealTurn(Turn turn)
{
    for (std::size_t group = 0; m_inspection && group < m_inspection->groups.size(); ++group) {
        if (m_inspection->groups[group].turn == turn) {
            reveal({m_inspection->firstToShow(m_inspection->groups[group].first)});
            return true;
        }
    }
    return false;
}

std::optional<EntryIndex> Document::counterpart() const
{
    if (!m_selection.entry)
        return std::nullopt;
    const auto intent = m_inspection->entry(*m_selection.entry).answers;
    return intent ? intent : m_inspection->answeredBy(*m_selection.entry);
}

} // namespace turnscope::models
