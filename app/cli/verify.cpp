#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "core/audit/inspect.h"
#include "models/wording/overview.h"

#include <QtConcurrentMap>

namespace turnscope::cli {
namespace {

struct Target {
    enum class Origin { Named, InFolder };
    files::Path path;
    Origin origin;
};

struct Verdict {
    enum class Kind { Sound, Unsound, Unusable, Skipped };
    Kind kind = Kind::Skipped;
    QString name;
    std::string text; ///< The report, or why there is none.
};

class Verification
{
    Q_DECLARE_TR_FUNCTIONS(Verification)

public:
    Verification(audit::Expectations expected, Style style)
        : m_expected(std::move(expected)), m_style(style)
    {}

    Exit run(std::span<const std::string> paths)
    {
        for (const files::Path path : paths)
            addTargets(path);
        if (m_targets.size() == 1) {
            report(judge(m_targets.front()));
        } else {
            QtConcurrent::blockingMappedReduced<int>(
                m_targets, [this](const Target &target) { return judge(target); },
                [this](int & /*unused*/, const Verdict &verdict) { report(verdict); },
                QtConcurrent::OrderedReduce);
        }
        m_progress.clear();
        if (m_style == Style::Text && !isSingleFile()) {
            printLine(
                tr("%1 sound, %2 with errors, %3 could not be read, %4 skipped as no journal.")
                    .arg(count(Verdict::Kind::Sound))
                    .arg(count(Verdict::Kind::Unsound))
                    .arg(count(Verdict::Kind::Unusable))
                    .arg(count(Verdict::Kind::Skipped)));
        }
        if (count(Verdict::Kind::Unusable) > 0)
            return Exit::Unusable;
        return count(Verdict::Kind::Unsound) > 0 ? Exit::Unsound : Exit::Success;
    }

private:
    std::size_t &count(Verdict::Kind kind) { return m_counts.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] bool isSingleFile() const
    {
        return m_targets.size() == 1 && m_targets.front().origin == Target::Origin::Named;
    }

    void addTargets(const files::Path &path)
    {
        std::error_code absent;
        if (path == "-" || !std::filesystem::is_directory(path, absent)) {
            m_targets.push_back({path, Target::Origin::Named});
        } else if (const auto found = files::candidatesIn(path)) {
            for (const files::Path &file : *found)
                m_targets.push_back(
                    {file, files::isCheckpoint(file) && file == files::journalAt(path)
                               ? Target::Origin::Named
                               : Target::Origin::InFolder});
        } else {
            report(
                {Verdict::Kind::Unusable, files::displayName(path), found.error().toStdString()});
        }
    }

    Verdict judge(const Target &target)
    {
        audit::Progress progress;
        if (m_targets.size() == 1)
            progress.report = [this](double done) { m_progress.show(done); };
        const QString name = files::displayName(target.path);
        const auto result = files::inspectFile(target.path, m_expected, progress);
        Verdict skipped = {Verdict::Kind::Skipped, name,
                           m_style == Style::Text
                               ? tr("%1: Skipped, as it is no journal.").arg(name).toStdString() +
                                     '\n'
                               : ""};
        if (!result && target.origin == Target::Origin::InFolder &&
            !files::looksLikeJournal(target.path))
            return skipped;
        if (!result)
            return {Verdict::Kind::Unusable, name, result.error().toStdString()};

        const audit::Inspection &inspection = **result;
        if (target.origin == Target::Origin::InFolder && audit::isPlainlyNoJournal(inspection))
            return skipped;
        const auto kind = inspection.ok() ? Verdict::Kind::Sound : Verdict::Kind::Unsound;
        if (m_style == Style::Json) {
            const std::string &exact = target.path.native();
            return {kind, name,
                    Report::json(wire::isUtf8(exact) ? QString::fromStdString(exact) : name,
                                 inspection)};
        }
        return {kind, name,
                (isSingleFile() ? Report::full(name, inspection) : Report::brief(name, inspection))
                    .toStdString()};
    }

    void report(const Verdict &verdict)
    {
        m_progress.clear();
        ++count(verdict.kind);
        if (verdict.kind == Verdict::Kind::Unusable)
            complain(verdict.name, QString::fromStdString(verdict.text));
        else
            print(verdict.text);
        m_progress.show(static_cast<double>(++m_reported) /
                        static_cast<double>(m_targets.size() + 1));
    }

    audit::Expectations m_expected;
    Style m_style;
    std::vector<Target> m_targets;
    std::array<std::size_t, 4> m_counts = {};
    std::size_t m_reported = 0;
    ProgressLine m_progress;
};

} // namespace

tl::expected<audit::Expectations, Exit> AuditOptions::load() const
{
    audit::Expectations loaded = expected;
    const auto read = binding ? files::readBindingFile(*binding) : nullptr;
    if (!read)
        return tl::unexpected(complain(files::displayName(binding.value_or("")), read.error()));
    const auto earlier = predecessor ? files::inspectFile(*predecessor) : nullptr;
    if (!earlier)
        return tl::unexpected(
            complain(files::displayName(predecessor.value_or("")), earlier.error()));
    if (*earlier && (*earlier)->format == nullptr)
        return tl::unexpected(complain(files::displayName(predecessor.value_or("")),
                                       wording::Overview(**earlier).why));
    if (schema) {
        auto grammar = files::readSchemaFile(*schema);
        if (!grammar)
            return tl::unexpected(complain(files::displayName(*schema), grammar.error()));
        loaded.grammar = std::make_shared<const policy::Grammar>(std::move(*grammar));
    }
    loaded.binding = *read;
    loaded.predecessor = *earlier;
    return loaded;
}

Exit verify(const VerifyOptions &options, Style style)
{
    const auto expected = options.load();
    return expected ? Verification(*expected, style).run(options.paths) : expected.error();
}

} // namespace turnscope::cli
