#include "models/job.h"

#include "models/wording/plain_text.h"

#include <QCoreApplication>
#include <QMetaMethod>

namespace turnscope::models {

QThreadPool *workers(Purpose purpose)
{
    static auto &pools = []() -> auto & {
        constexpr int spareThreads = 6; // So that long jobs do not hold up short ones.
        static std::array<QThreadPool, 2> made;
        for (QThreadPool &pool : made)
            pool.setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
        qAddPostRoutine([] { awaitWorkers(); });
        return made;
    }();
    return &pools.at(static_cast<std::size_t>(purpose));
}

bool awaitWorkers(QDeadlineTimer deadline)
{
    workers(Purpose::Writes)->waitForDone();
    return workers(Purpose::Reads)->waitForDone(static_cast<int>(deadline.remainingTime()));
}

QString describeException()
{
    try {
        throw;
    } catch (const std::bad_alloc &) {
        return Job::tr("There is not enough memory for that.");
    } catch (const QUnhandledException &wrapper) { // From work that was spread over more threads.
        try {
            std::rethrow_exception(wrapper.exception());
        } catch (const std::exception &) {
            return describeException();
        }
    } catch (const std::exception &error) {
        return Job::tr("That could not be done: %1").arg(wording::oneLine(error.what()));
    }
}

StrayFailures &StrayFailures::instance()
{
    static StrayFailures only;
    return only;
}

void Job::cancel()
{
    std::exchange(m_stop, {}).request_stop();
    if (QFutureWatcherBase *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->deleteLater();
    }
}

void Job::fail(const QString &why)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&Job::failed)))
        emit failed(why);
    else
        emit StrayFailures::instance().failed(why);
}

} // namespace turnscope::models
