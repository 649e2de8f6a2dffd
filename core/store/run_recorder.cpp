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
    see(saved.kept.entries, 0);
    for (std::size_t i = 0; i < m_seen->entries; ++i)
        m_savedLinks.push_back(m_seen->chain.links()[i]);
    setup = {
        .scenario = m_scenario, .kept = std::move(saved.kept), .earlierResumes = saved.resumes};
}

void RunRecorder::create(const kernel::Checkpoint &kept, std::uint32_t resumes)
{
    m_resumes = resumes;
    see(kept.entries, 0);
    save(kept.entries, kept.generation);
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

void RunRecorder::see(std::span<const journal::Entry> entries, std::size_t keptEntries)
{
    if (m_seen->entries != keptEntries) // The session has started over.
        m_seen = std::make_unique<Seen>();
    for (; m_seen->entries < entries.size(); ++m_seen->entries) {
        m_seen->chain.append(entries[m_seen->entries]);
        m_seen->validator.check(EntryIndex::at(m_seen->entries), entries[m_seen->entries]);
    }
}

bool RunRecorder::commit(const kernel::Commit &commit)
{
    see(commit.entries, commit.keptEntries);
    const std::size_t entries = commit.entries.size();
    if (entries <= m_savedLinks.size() && m_savedLinks[entries - 1] == m_seen->chain.links().back())
        return true;
    guarded([&] { save(commit.entries, commit.generation); });
    return !m_failure;
}

void RunRecorder::save(std::span<const journal::Entry> entries, std::uint64_t generation)
{
    const wire::Chunks<wire::Digest> &links = m_seen->chain.links();
    const std::size_t saved = m_savedLinks.size();
    const bool extends =
        m_run && saved <= entries.size() && (saved == 0 || links[saved - 1] == m_savedLinks.back());
    Workspace &workspace = m_workspace ? *m_workspace : m_workspace.emplace(m_file);

    Transaction transaction(workspace);
    std::unique_ptr<RunLock> lock;
    if (!extends) {
        workspace.run("INSERT INTO runs (title, scenario, invocation, resumes) VALUES (?, ?, ?, ?)",
                      m_title, scenario::writeScenario(*m_scenario),
                      m_scenario->seed.identity().toString(), m_resumes);
        lock = std::make_unique<RunLock>(workspace, RunId{workspace.lastId()});
    }
    const RunId run = extends ? *m_run : RunId{workspace.lastId()};
    const std::size_t first = extends ? saved : 0;
    wire::Buffer added;
    wire::JsonWriter json(added);
    for (std::size_t i = first; i < entries.size(); ++i)
        journal::writeEntry(json, EntryIndex::at(i), entries[i]);
    if (!entries.empty()) {
        workspace.run("INSERT INTO commits VALUES (?, ?, ?, ?, ?, ?)",
                      static_cast<std::int64_t>(run), static_cast<std::int64_t>(entries.size()),
                      static_cast<std::int64_t>(generation), nameOf(m_seen->validator.state()),
                      links.back().toString(), added.view());
    }
    transaction.commit();

    m_run = run;
    if (lock)
        m_lock = std::move(lock);
    m_savedLinks.resize(first);
    for (std::size_t i = first; i < entries.size(); ++i)
        m_savedLinks.push_back(links[i]);
}

} // namespace turnscope::store
