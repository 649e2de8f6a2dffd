#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <tl/expected.hpp>

#include <stop_token>

namespace turnscope::models {

/// Where all background work runs. Qt paints with the global pool and waits for it, so work there
/// would stall the window.
[[nodiscard]] QThreadPool *workers();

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

    Job() = default;
    ~Job() override { m_stop.request_stop(); }

    /// `work` runs on a pool thread and must own all that it uses. `done` runs on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Result = std::invoke_result_t<Work, const Control &>;
        cancel();
        auto *watcher = new QFutureWatcher<Result>(this);
        m_watcher = watcher;
        connect(watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, done] {
            cancel();
            if (auto result = take(*watcher))
                done(std::move(*result));
        });
        watcher->setFuture(
            QtConcurrent::run(workers(), [work = std::move(work),
                                          stop = m_stop.get_token()](QPromise<Result> &promise) {
                promise.setProgressRange(0, 100);
                promise.addResult(work(Control{stop, [&](double fraction) {
                                                   promise.setProgressValue(
                                                       static_cast<int>(100 * fraction));
                                               }}));
            }));
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

signals:
    void progressed(int percent);
    /// The work threw, as when memory runs out, and `done` will not be called.
    void failed(const QString &why);

private:
    template <class Result>
    std::optional<Result> take(const QFutureWatcher<Result> &watcher)
    {
        try {
            return watcher.future().takeResult();
        } catch (const QException &) {
            emit failed(tr("It could not be done. There may not be enough memory."));
            return std::nullopt;
        }
    }
    QFutureWatcherBase *m_watcher = nullptr;
    std::stop_source m_stop;
};

/// Work that no later work replaces, such as a write. `done` runs unless `owner` has gone by then.
template <typename Work, typename Done>
void detach(QObject *owner, Work work, Done done)
{
    auto *job = new Job;
    job->setParent(owner);
    QObject::connect(job, &Job::failed, job, [job, done](const QString &why) {
        job->deleteLater();
        done(tl::unexpected(why));
    });
    job->start(std::move(work), [job, done](auto result) {
        job->deleteLater();
        done(std::move(result));
    });
}

} // namespace turnscope::models
