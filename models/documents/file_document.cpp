#include "models/documents/file_document.h"

#include "models/files/catalogue.h"
#include "models/wording/input_wording.h"

namespace turnscope::models {
namespace {

/// What best answers "why did it end like this?".
Selection pointOfInterest(const audit::Inspection &inspection)
{
    if (const audit::Finding *error = inspection.firstError())
        return {error->entry, error->range};
    if (inspection.entries.empty())
        return {};
    return {inspection.failure.value_or(EntryIndex::at(inspection.entries.size() - 1))};
}

} // namespace

FileDocument::FileDocument(files::Path path) : m_path(std::move(path))
{
    connect(&m_load, &Job::progressed, this, &FileDocument::progressed);
    connect(&m_load, &Job::failed, this,
            [this](const QString &why) { finishLoading(tl::unexpected(why)); });
    reload();
}

QString FileDocument::title() const
{
    // Every checkpoint folder's file has the same name.
    return files::displayName(files::isCheckpoint(m_path)
                                  ? m_path.parent_path().filename() / m_path.filename()
                                  : m_path.filename());
}

files::Result<FileDocument::Loaded> FileDocument::load(const files::Path &path,
                                                       audit::Expectations expected,
                                                       const Job::Control &control)
{
    const auto source = files::readJournal(path);
    const auto inspect = [&] {
        return files::inspectSource(*source, expected, {control.stop, control.report});
    };
    const auto inspected = source ? inspect() : tl::unexpected(source.error());
    if (!inspected)
        return tl::unexpected(inspected.error());
    const auto &invocation = (*inspected)->invocation;
    const auto builtIn =
        invocation && !expected.binding ? files::findBuiltIn(*invocation) : std::nullopt;
    if (!builtIn)
        return Loaded{*inspected, nullptr};

    // The identity pins the seed, and so the ceiling, but not the rest of a scenario.
    const auto scenario = std::make_shared<const scenario::Scenario>(builtIn->load());
    expected.binding = std::make_shared<const audit::Binding>(audit::SeedBinding{scenario->seed});
    return inspect().map(
        [&](const audit::SharedInspection &bound) { return Loaded{bound, scenario}; });
}

void FileDocument::reload()
{
    m_load.start([path = m_path, expected = m_expected](
                     const Job::Control &control) { return load(path, expected, control); },
                 [this](files::Result<Loaded> loaded) { finishLoading(std::move(loaded)); });
    emit changed();
}

void FileDocument::setBinding(std::optional<files::Path> file,
                              std::shared_ptr<const audit::Binding> binding)
{
    m_bindingFile = std::move(file);
    m_expected.binding = std::move(binding);
    select({});
    reload();
}

void FileDocument::findPredecessor(std::span<Document *const> others)
{
    if (!inspection() || !inspection()->handoff || isLoading())
        return;
    const audit::Handoff &handoff = *inspection()->handoff;
    audit::SharedInspection found;
    for (const Document *document : others) {
        const audit::SharedInspection &other = document->inspection();
        const bool precedes =
            document != this && qobject_cast<const FileDocument *>(document) != nullptr && other &&
            other->invocation &&
            (handoff.invocation ? other->invocation == handoff.invocation
                                : other->successor && other->successor == inspection()->invocation);
        // Reruns share an identity, so the one with the right chain is preferred.
        if (precedes && (!found || other->chain == handoff.chain))
            found = other;
    }
    const auto history = [](const audit::SharedInspection &journal) {
        return journal ? std::optional(journal->head) : std::nullopt;
    };
    if (history(std::exchange(m_expected.predecessor, found)) != history(found))
        reload();
}

void FileDocument::cancelLoading()
{
    m_load.cancel();
    finishLoading(tl::unexpected(wording::InputWording::message(Interrupted())));
}

void FileDocument::finishLoading(files::Result<Loaded> loaded)
{
    m_error = loaded ? QString() : loaded.error();
    m_scenario = loaded ? loaded->scenario : nullptr;
    setInspection(loaded ? loaded->inspection : nullptr);
    emit changed();
    select(loaded && !selection().entry ? pointOfInterest(*loaded->inspection)
                                        : Selection{selection().entry});
}

} // namespace turnscope::models
