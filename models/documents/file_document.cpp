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
    reload();
}

files::Result<FileDocument::Loaded> FileDocument::load(const files::Path &path,
                                                       const Job::Control &control)
{
    const auto inspected = files::inspectFile(path, {}, {control.stop, control.report});
    if (!inspected)
        return tl::unexpected(inspected.error());
    const auto &invocation = (*inspected)->invocation;
    const auto builtIn = invocation ? files::findBuiltIn(*invocation) : std::nullopt;
    if (!builtIn)
        return Loaded{*inspected, nullptr};

    // The identity pins the seed, and so the ceiling.
    const auto scenario = std::make_shared<const scenario::Scenario>(builtIn->load());
    const auto withCeiling = std::make_shared<audit::Inspection>(**inspected);
    withCeiling->budgets.front().ceiling = scenario->seed.budget;
    return Loaded{withCeiling, scenario};
}

void FileDocument::reload()
{
    m_load.start([path = m_path](const Job::Control &control) { return load(path, control); },
                 [this](files::Result<Loaded> loaded) { finishLoading(std::move(loaded)); });
    emit changed();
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
