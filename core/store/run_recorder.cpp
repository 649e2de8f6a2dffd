#include "core/store/run_recorder.h"

#include "core/journal/entry_codec.h"
#include "core/scenario/scenario_file.h"

namespace turnscope::store {

RunRecorder::RunRecorder(Path workspace, std::string title, scenario::SharedScenario scenario)
    : m_file(std::move(workspace)), m_title(std::move(title)), m_scenario(std::move(scenario))
{}

RunRecorder::RunRecorder(Path workspace, RunId run, scenario::Setup &setup)
    : m_file(std::move(workspace)), m_run(run)
{
    m_lock = std::make_unique<RunLock>(m_workspace.emplace(m_file),
                                       run); // First, so that it cannot grow as it is read.
    SavedRun saved = loadRun(*m_workspace, run);
    m_title = std::move(saved.title);
    m_scenario = saved.scenario;
    setup = {
        .scenario = m_scenario, .kept = std::move(saved.kept), .earlierResumes = saved.resumes};
    see(*scenario::makeHost(setup), 0);
    m_savedLinks = m_links;
}

void RunRecorder::create(const scenario::Setup &setup)
{
    const auto host = scenario::makeHost(setup);
    m_resumes = setup.kept ? 1 : 0;
    see(*host, 0);
    save(*host);
}

void RunRecorder::guarded(const std::function<void()> &write)
{
    if (const auto written = m_failure ? tl::expected<void, StoreError>() : attempt(write);
        !written)
        m_failure = written.error();
}

void RunRecorder::beginRun(std::uint32_t resumes)
{
    m_resumes = resumes;
    if (m_run && resumes > 0)
        guarded([&] {
            m_workspace->run("UPDATE runs SET resumes = ?1 WHERE id = ?2 AND resumes < ?1", resumes,
                             static_cast<std::int64_t>(*m_run));
        });
}

void RunRecorder::see(const scenario::Host &host, std::size_t keptEntries)
{
    if (m_links.size() != keptEntries) // The session has started over.
        m_links.clear();
    for (wire::Buffer text; m_links.size() < host.entries(); text.truncate(0)) {
        wire::JsonWriter json(text);
        host.writeEntry(json, EntryIndex::at(m_links.size()));
        m_links.push_back(
            journal::chainLink(m_links.empty() ? nullptr : &m_links.back(), text.view()));
    }
}

bool RunRecorder::commit(scenario::Host &host, std::size_t keptEntries)
{
    see(host, keptEntries);
    if (m_links.size() <= m_savedLinks.size() && m_savedLinks[m_links.size() - 1] == m_links.back())
        return true;
    guarded([&] { save(host); });
    return !m_failure;
}

void RunRecorder::save(scenario::Host &host)
{
    const std::size_t entries = host.entries();
    const std::size_t saved = m_savedLinks.size();
    const bool extends =
        m_run && saved <= entries && (saved == 0 || m_links[saved - 1] == m_savedLinks.back());
    Workspace &workspace = m_workspace ? *m_workspace : m_workspace.emplace(m_file);

    Transaction transaction(workspace);
    std::unique_ptr<RunLock> lock;
    if (!extends) {
        workspace.run("INSERT INTO runs (title, scenario, invocation, resumes) VALUES (?, ?, ?, ?)",
                      m_title, scenario::writeScenario(*m_scenario), host.invocation().toString(),
                      m_resumes);
        lock = std::make_unique<RunLock>(workspace, RunId{workspace.lastId()});
    }
    const RunId run = extends ? *m_run : RunId{workspace.lastId()};
    const std::size_t first = extends ? saved : 0;
    wire::Buffer added;
    wire::JsonWriter json(added);
    for (std::size_t i = first; i < entries; ++i)
        host.writeEntry(json, EntryIndex::at(i));
    if (entries > 0) {
        workspace.run("INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?, ?)",
                      static_cast<std::int64_t>(run), static_cast<std::int64_t>(entries),
                      static_cast<std::int64_t>(host.generation()), nameOf(host.state()),
                      m_links.back().toString(), added.view(), host.clockMillis());
    }
    transaction.commit();

    m_run = run;
    if (lock)
        m_lock = std::move(lock);
    m_savedLinks.resize(first);
    m_savedLinks.insert(m_savedLinks.end(), m_links.begin() + static_cast<std::ptrdiff_t>(first),
                        m_links.end());
}

} // namespace turnscope::store
