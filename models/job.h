#pragma once

#include <QDeadlineTimer>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

#include <tl/expected.hpp>

#include <stop_token>

namespace turnscope::models {

/// What work does, which decides whether it may be dropped.
enum class Purpose {
    Reads,  ///< It is skipped if nobody wants its result by the time that it would start.
    Writes, ///< It is always done, and the program waits for it before it ends.
};

/// Where background work runs. Qt paints with the global pool and waits for it, so work there
/// would stall the window.
[[nodiscard]] QThreadPool *workers(Purpose purpose = Purpose::Reads);
/// Waits for all writes, and until the deadline for the rest. Returns whether all is done.
bool awaitWorkers(QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// What to tell the user about the exception that is being handled.
[[nodiscard]] QString describeException();

/// Where a failure goes if its owner has no place to show it, or has been closed.
class StrayFailures : public QObject
{
    Q_OBJECT

public:
    [[nodiscard]] static StrayFailures &instance();

signals:
    void failed(const QString &why);
};

/// Does one piece of work at a time off the GUI thread. Starting another, or destroying this,
/// asks the earlier to stop and drops its result.
class Job : public QObject
{
    Q_OBJECT

public:
    /// What work is given. It may report from its own thread.
    struct Control {
        std::stop_token stop;
        std::function<void(double fractionDone)> report;
    };

    explicit Job(Purpose purpose = Purpose::Reads) : m_purpose(purpose) {}
    ~Job() override { m_stop.request_stop(); }

    /// `work` runs on a pool thread and must own all that it uses. `done` runs on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Outcome = tl::expected<std::invoke_result_t<Work, const Control &>, Thrown>;
        cancel();
        auto *watcher = new QFutureWatcher<Outcome>(this);
        m_watcher = watcher;
        connect(watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, done] {
            cancel();
            if (Outcome outcome = watcher->future().takeResult())
                done(std::move(*outcome));
            else
                fail(outcome.error().why);
        });
        watcher->setFuture(QtConcurrent::run(
            workers(m_purpose), [work = std::move(work), stop = m_stop.get_token(),
                                 purpose = m_purpose](QPromise<Outcome> &promise) {
                if (purpose == Purpose::Reads && stop.stop_requested())
                    return;
                promise.setProgressRange(0, 100);
                const auto report = [&](double fraction) {
                    promise.setProgressValue(static_cast<int>(100 * fraction));
                };
                try {
                    promise.addResult(Outcome(tl::in_place, work(Control{stop, report})));
                } catch (const std::exception &) {
                    promise.addResult(Outcome(tl::unexpect, Thrown{describeException()}));
                }
            }));
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

signals:
    void progressed(int percent);
    /// The work threw, as when memory runs out, and `done` will not be called. If nothing is
    /// connected to this, StrayFailures is told.
    void failed(const QString &why);

private:
    struct Thrown {
        QString why;
    };

    void fail(const QString &why);

    Purpose m_purpose;
    QFutureWatcherBase *m_watcher = nullptr;
    std::stop_source m_stop;
};

/// Work that no later work replaces, and that gives a files::Result. `done` runs unless `owner`
/// has gone by then. A write that fails after that goes to StrayFailures.
template <typename Work, typename Done>
void detach(QObject *owner, Purpose purpose, Work work, Done done)
{
    auto *job = new Job(purpose);
    job->setParent(purpose == Purpose::Writes ? &StrayFailures::instance() : owner);
    const auto deliver = [job, done, alive = QPointer(owner)](
                             std::invoke_result_t<Work, const Job::Control &> result) {
        job->deleteLater();
        if (alive != nullptr)
            done(std::move(result));
        else if (!result)
            emit StrayFailures::instance().failed(result.error());
    };
    QObject::connect(job, &Job::failed, job,
                     [deliver](const QString &why) { deliver(tl::unexpected(why)); });
    job->start(std::move(work), deliver);
}

/// For a value so large that freeing it would stall the thread that happens to drop it last.
template <class Value>
[[nodiscard]] std::shared_ptr<const Value> shareLarge(Value value)
{
    return {new Value(std::move(value)),
            [](const Value *unused) { workers()->start([unused] { delete unused; }); }};
}

} // namespace turnscope::models
